#include "image/ImageStream.h"

#include <filesystem>
#include <fstream>

namespace cogwick {
namespace {

/// Unlike a std::stringbuf, it makes no copy.
class MemoryBuffer : public std::streambuf {
public:
    explicit MemoryBuffer(const std::string& bytes) {
        char* start = const_cast<char*>(bytes.data()); // Nothing writes to it.
        setg(start, start, start + bytes.size());
    }
};

} // namespace

std::unique_ptr<std::streambuf> openImage(const ImageFile& file) {
    if (file.bytes) {
        return std::make_unique<MemoryBuffer>(*file.bytes);
    }
    auto buffer = std::make_unique<std::filebuf>();
    buffer->open(std::filesystem::path(file.path), std::ios::in | std::ios::binary);
    return buffer;
}

std::optional<std::uintmax_t> sizeOfImage(const ImageFile& file) {
    if (file.bytes) {
        return file.bytes->size();
    }
    std::error_code error; // Also for a folder, a pipe or a device.
    const std::uintmax_t size = std::filesystem::file_size(file.path, error);
    return error ? std::nullopt : std::optional(size);
}

} // namespace cogwick
