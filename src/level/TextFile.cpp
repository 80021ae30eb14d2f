#include "level/TextFile.h"

#include "cogwick/level/Diagnostic.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <fstream>
#include <memory>
#include <random>

namespace cogwick {
namespace {

std::error_code lastError() {
    return {errno, std::generic_category()};
}

std::error_code writeAll(const std::filesystem::path& path, std::string_view bytes, bool flush) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "wb"),
                                                               std::fclose);
    const bool written =
        file && (bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file.get()) == 1) &&
        std::fflush(file.get()) == 0 && (!flush || fsync(fileno(file.get())) == 0);
    return written ? std::error_code() : lastError();
}

/// Makes a rename last. Not every file system can, and the file is whole either way.
void flushFolder(const std::filesystem::path& folder) {
    if (const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY); descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

std::error_code replaceFile(const std::filesystem::path& path, std::string_view bytes) {
    std::error_code error;
    // Renaming over a link would replace the link, and not what it names.
    const std::filesystem::path target = weakly_canonical(absolute(path, error), error);
    if (error) {
        return error;
    }
    const std::filesystem::path draft =
        target.parent_path() / fmt::format(".cogwick-{:08x}.tmp", std::random_device()());
    error = writeAll(draft, bytes, true);
    std::error_code ignored;
    if (const std::filesystem::file_status old = status(target, ignored); exists(old)) {
        permissions(draft, old.permissions(), ignored);
    }
    if (!error) {
        rename(draft, target, error);
    }
    if (error) {
        remove(draft, ignored);
    } else {
        flushFolder(target.parent_path());
    }
    return error;
}

} // namespace

void writeFileSafely(const std::filesystem::path& path, std::string_view bytes) {
    std::error_code error;
    const std::filesystem::file_status old = status(path, error);
    const bool isDevice = exists(old) && !is_regular_file(old); // Such as /dev/stdout.
    error = isDevice ? writeAll(path, bytes, false) : replaceFile(path, bytes);
    if (error) {
        throw FileError(path.string(), "can't write it: " + error.message());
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
