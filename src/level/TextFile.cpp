#include "level/TextFile.h"

#include "cogwick/level/Diagnostic.h"

#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <memory>
#include <random>

namespace cogwick {
namespace {

/// Converts as far as the bytes are valid, and says whether that was all of them.
bool convert(std::string_view bytes, const char* encoding, std::string& utf8) {
    iconv_t opened = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(opened) == -1) {
        return false;
    }
    const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter(opened,
                                                                                      iconv_close);
    char* in = const_cast<char*>(bytes.data()); // iconv only reads it.
    std::size_t inLeft = bytes.size();
    utf8.clear();
    while (inLeft > 0) {
        std::array<char, 16384> chunk{};
        char* out = chunk.data();
        std::size_t outLeft = chunk.size();
        const bool failed =
            iconv(converter.get(), &in, &inLeft, &out, &outLeft) == static_cast<std::size_t>(-1) &&
            errno != E2BIG;
        utf8.append(chunk.data(), out);
        if (failed) {
            return false;
        }
    }
    return true;
}

/// Our formats all start with an ASCII character, so zero bytes give away a wide encoding.
const char* wideEncodingOf(std::string_view bytes) {
    using namespace std::string_view_literals;
    if (bytes.size() < 4) {
        return bytes == "\xFF\xFE" ? "UTF-16LE" : nullptr;
    }
    if (bytes.starts_with("\0\0"sv)) {
        return "UTF-32BE";
    }
    if (bytes.starts_with("\xFF\xFE") || bytes[1] == 0) {
        return bytes.substr(2, 2) == "\0\0"sv ? "UTF-32LE" : "UTF-16LE";
    }
    return bytes.starts_with("\xFE\xFF") || bytes[0] == 0 ? "UTF-16BE" : nullptr;
}

void unifyLineEndings(std::string& text) {
    std::size_t kept = 0;
    bool afterReturn = false;
    for (const char byte : text) {
        if (byte != '\n' || !afterReturn) {
            text[kept++] = byte == '\r' ? '\n' : byte;
        }
        afterReturn = byte == '\r';
    }
    text.resize(kept);
}

} // namespace

void writeFileSafely(const std::filesystem::path& path, std::string_view bytes) {
    std::error_code error;
    // Renaming over a link or a device would replace it, so those are written in place.
    const std::filesystem::file_status status = symlink_status(path, error);
    const bool inPlace = exists(status) && !is_regular_file(status);
    const std::filesystem::path draft =
        inPlace ? path
                : std::filesystem::path(
                      fmt::format("{}.{:08x}.tmp", path.string(), std::random_device()()));
    std::ofstream file(draft, std::ios::binary);
    file << bytes;
    file.close();
    error = std::error_code(file ? 0 : errno, std::generic_category());
    if (!inPlace && file) {
        rename(draft, path, error);
    }
    if (error || !file) {
        const std::string cause = error.message();
        if (!inPlace) {
            remove(draft, error);
        }
        throw FileError(path.string(), "can't write it: " + cause);
    }
}

std::string readFileBytes(const std::filesystem::path& path, std::uintmax_t maxMebibytes) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(path, error);
    if (error) {
        throw FileError(path.string(), "can't open it: " + error.message());
    }
    if (!is_regular_file(status)) {
        throw FileError(path.string(), is_directory(status)
                                           ? "is a directory, not a file"
                                           : "is a pipe or a device, not a regular file");
    }
    const std::uintmax_t size = file_size(path, error);
    if (!error && size > maxMebibytes << 20U) {
        throw FileError(path.string(), fmt::format("is {} bytes; the file size limit is {} MiB",
                                                   size, maxMebibytes));
    }
    std::ifstream file(path, std::ios::binary);
    std::string bytes(error ? 0 : size, '\0');
    if (error || !file.read(bytes.data(), static_cast<std::streamsize>(size))) {
        throw FileError(path.string(), "can't read it: " + std::generic_category().message(errno));
    }
    return bytes;
}

std::string toUtf8(std::string bytes) {
    std::string text;
    if (const char* wide = wideEncodingOf(bytes)) {
        if (!convert(bytes, wide, text)) {
            text += "\uFFFD"; // The reader then stops at the damage, and says where it is.
        }
    } else if (std::ranges::all_of(bytes, [](unsigned char byte) { return byte < 0x80; })) {
        text = std::move(bytes);
    } else if (!convert(bytes, "UTF-8", text) && !convert(bytes, "WINDOWS-1252", text)) {
        convert(bytes, "ISO-8859-1", text);
    }
    constexpr std::string_view byteOrderMark = "\uFEFF";

    std::size_t start = 0;
    while (std::string_view(text).substr(start).starts_with(byteOrderMark)) {
        start += byteOrderMark.size();
    }
    text.erase(0, start);
    unifyLineEndings(text);
    return text;
}

} // namespace cogwick
