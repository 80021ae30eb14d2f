#pragma once

#include <sys/stat.h>

#include <cstdint>
#include <filesystem>

namespace cogwick {

/// Differs whenever a file has been written, replaced by a rename, made or removed.
struct FileStamp {
    std::uint64_t inode = 0;
    std::int64_t size = 0;
    std::int64_t changed = 0; ///< In ns. Unlike the time of modification, a copy can't keep it.

    bool operator==(const FileStamp&) const = default;

    static FileStamp of(const std::filesystem::path& path) {
        struct stat found {};
        if (stat(path.c_str(), &found) != 0) {
            return {};
        }
        return {found.st_ino, found.st_size,
                found.st_ctim.tv_sec * 1'000'000'000 + found.st_ctim.tv_nsec};
    }
};

} // namespace cogwick
