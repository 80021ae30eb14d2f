#pragma once

#include <filesystem>
#include <string>

namespace cogwick {

inline constexpr std::uintmax_t maxFileMebibytes = 64;

/// Throws FileError unless `path` is a readable, regular file within the size limit.
std::string readFileBytes(const std::filesystem::path& path,
                          std::uintmax_t maxMebibytes = maxFileMebibytes);
/// As much of a regular file as there is, up to `maxBytes`. Throws FileError.
std::string readFileStart(const std::filesystem::path& path, std::uintmax_t maxBytes);

/// Leaves either the old file or the whole new one, even if the power fails. Throws FileError.
void writeFileSafely(const std::filesystem::path& path, std::string_view bytes);

/// A path at which there is nothing, with a number between the two parts if it takes that.
std::filesystem::path freePath(const std::string& start, std::string_view end);
/// Copies a file to a free name beside it, which it returns. Throws FileError.
std::filesystem::path keepBackup(const std::filesystem::path& path);

} // namespace cogwick
