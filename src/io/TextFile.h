#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace cogwick {

inline constexpr std::uintmax_t maxFileMebibytes = 64;

/// Throws FileError if it passes the limit.
void checkFileSize(const std::filesystem::path& path, std::uintmax_t size,
                   std::uintmax_t maxMebibytes);
/// Throws FileError unless `path` is a readable, regular file within the size limit.
std::string readFileBytes(const std::filesystem::path& path,
                          std::uintmax_t maxMebibytes = maxFileMebibytes);
/// As much of a regular file as there is, up to `maxBytes`. Throws FileError.
std::string readFileStart(const std::filesystem::path& path, std::uintmax_t maxBytes);

/// Leaves either the old file or the whole new one, even if the power fails. Throws FileError.
void writeFileSafely(const std::filesystem::path& path, std::string_view bytes);

/// And those above it, unless it is there. Throws FileError.
void makeFolder(const std::filesystem::path& folder);
/// In order, and without the hidden ones. Empty if it can't be read.
std::vector<std::filesystem::path> entriesOf(const std::filesystem::path& folder);

/// A path at which there is nothing, with a number between the two parts if it takes that.
std::filesystem::path freePath(const std::string& start, std::string_view end);
/// Copies a file to a free name beside it, which it returns. Throws FileError.
std::filesystem::path keepBackup(const std::filesystem::path& path);

} // namespace cogwick
