#include "io/TextFile.h"

#include "cogwick/io/Diagnostic.h"
#include "io/FileDraft.h"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <fstream>

namespace cogwick {

void writeFileSafely(const std::filesystem::path& path, std::string_view bytes) {
    FileDraft draft(path);
    draft.write(bytes);
    draft.commit();
}

void checkFileSize(const std::filesystem::path& path, std::uintmax_t size,
                   std::uintmax_t maxMebibytes) {
    if (size > maxMebibytes << 20U) {
        throw FileError(path.string(), fmt::format("is {} bytes; the file size limit is {} MiB",
                                                   size, maxMebibytes));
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
    checkFileSize(path, error ? 0 : size, maxMebibytes);
    // It may be replaced by a longer one before it is opened.
    std::string bytes = readFileStart(path, (maxMebibytes << 20U) + 1);
    checkFileSize(path, bytes.size(), maxMebibytes);
    return bytes;
}

std::string readFileStart(const std::filesystem::path& path, std::uintmax_t maxBytes) {
    std::error_code error;
    const bool isRegular = is_regular_file(path, error);
    // The size is that of the file that was opened, whatever has its name by now.
    std::ifstream file(path, std::ios::binary | std::ios::ate);
    const std::streamoff end = isRegular ? std::max<std::streamoff>(file.tellg(), 0) : 0;
    const std::uintmax_t size = std::min(static_cast<std::uintmax_t>(end), maxBytes);
    std::string bytes(static_cast<std::size_t>(size), '\0');
    if (!isRegular || !file.seekg(0) ||
        !file.read(bytes.data(), static_cast<std::streamsize>(size))) {
        throw FileError(path.string(), "can't read it: " + std::generic_category().message(errno));
    }
    return bytes;
}

void makeFolder(const std::filesystem::path& folder) {
    std::error_code error;
    create_directories(folder, error);
    if (error) {
        throw FileError(folder.string(), "can't make the folder: " + error.message());
    }
}

std::vector<std::filesystem::path> entriesOf(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> paths;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; entry != end;
         entry.increment(error)) {
        if (!entry->path().filename().string().starts_with('.')) {
            paths.push_back(entry->path());
        }
    }
    std::ranges::sort(paths);
    return paths;
}

std::filesystem::path freePath(const std::string& start, std::string_view end) {
    std::filesystem::path path = start + std::string(end);
    std::error_code error;
    for (int number = 2; exists(symlink_status(path, error)); ++number) {
        path = fmt::format("{}-{}{}", start, number, end);
    }
    return path;
}

std::filesystem::path keepBackup(const std::filesystem::path& path) {
    std::filesystem::path backup = freePath(path.string() + ".backup", "");
    writeFileSafely(backup, readFileBytes(path));
    return backup;
}

} // namespace cogwick
