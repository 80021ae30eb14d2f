#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>

// What the standard library can't do with files. posix/ has it for Linux, macOS and the browser,
// and windows/ for Windows. Where a function returns null or false, errno says why.
namespace cogwick::os {

/// The name of the environment variable that holds the user's own folder.
extern const char* const homeVariable;

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

/// Whether writing there adds to a stream and replaces no file: a device, a pipe, or something
/// that the program was given open, such as /dev/stdout.
bool isStream(const std::filesystem::path& path);
File openStream(const std::filesystem::path& path);

/// A file to write and read that vanishes however the program ends. Null unless the folder can be
/// written.
File openNameless(const std::filesystem::path& folder);
/// Gives that file a name and locks it, if the system can do so without a copy.
bool nameAndLock(std::FILE* nameless, const std::filesystem::path& name);
/// A new file to write, locked for as long as it is open.
File createLocked(const std::filesystem::path& name);
/// Returns once all that was written is on the disk.
bool sync(std::FILE* file);
/// Renames the open file `name` to `target` in one step, so that a power cut doesn't undo it.
std::error_code replace(File file, const std::filesystem::path& name,
                        const std::filesystem::path& target);

/// Locks a file or a folder until the result is closed. errno is EWOULDBLOCK if another has it.
File tryLock(const std::filesystem::path& path);

/// Whether this user is allowed to write that file.
bool mayWrite(const std::filesystem::path& path);

/// Differs whenever a file has been written, replaced by a rename, made or removed.
struct FileStamp {
    std::uint64_t identity = 0;
    std::int64_t size = 0;
    std::int64_t changed = 0; ///< Unlike the time of modification, a copy can't keep it.

    bool operator==(const FileStamp&) const = default;
};
FileStamp stampOf(const std::filesystem::path& path);

} // namespace cogwick::os
