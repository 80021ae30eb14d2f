#include "os/Files.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace cogwick::os {
namespace {

/// The descriptor of stdout or stderr if that was sent to this very file, or else -1.
int standardStreamAt(const std::filesystem::path& path) {
    std::error_code error;
    return equivalent(path, "/dev/stdout", error)   ? STDOUT_FILENO
           : equivalent(path, "/dev/stderr", error) ? STDERR_FILENO
                                                    : -1;
}

} // namespace

const char* const homeVariable = "HOME";

bool isStream(const std::filesystem::path& path) {
    std::error_code error;
    return is_other(path, error) || standardStreamAt(path) >= 0 ||
           equivalent(path.parent_path(), "/dev/fd", error);
}

File openStream(const std::filesystem::path& path) {
    // Opened anew, it would have a position of its own, and what is printed would land on top.
    const int standard = standardStreamAt(path);
    return File(standard >= 0 ? fdopen(dup(standard), "wb") : std::fopen(path.c_str(), "wb"));
}

File openNameless(const std::filesystem::path& folder) {
#ifdef __linux__ // It can make one in the folder itself, which saves copying it there.
    if (const int descriptor = open(folder.c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, 0666);
        descriptor >= 0) {
        return File(fdopen(descriptor, "w+b"));
    }
#endif
    return File(mayWrite(folder / ".") ? std::tmpfile() : nullptr);
}

bool nameAndLock(std::FILE* nameless, const std::filesystem::path& name) {
    flock(fileno(nameless), LOCK_EX);
    return linkat(AT_FDCWD, fmt::format("/proc/self/fd/{}", fileno(nameless)).c_str(), AT_FDCWD,
                  name.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

File createLocked(const std::filesystem::path& name) {
    File file(std::fopen(name.c_str(), "wbx"));
    if (file) {
        flock(fileno(file.get()), LOCK_EX);
    }
    return file;
}

bool sync(std::FILE* file) {
    return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
}

std::error_code replace(File /*locked until it has its new name*/,
                        const std::filesystem::path& name, const std::filesystem::path& target) {
    std::error_code error;
    rename(name, target, error);
    // Not every file system can flush a folder, and the file is whole either way.
    if (const int folder = open(target.parent_path().c_str(), O_RDONLY | O_DIRECTORY);
        folder >= 0) {
        fsync(folder);
        close(folder);
    }
    return error;
}

File tryLock(const std::filesystem::path& path) {
    const int descriptor = open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    File file(descriptor >= 0 ? fdopen(descriptor, "rb") : nullptr);
    if (file && flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
        const int reason = errno;
        file.reset();
        errno = reason;
    }
    return file;
}

bool mayWrite(const std::filesystem::path& path) {
    return access(path.c_str(), W_OK) == 0;
}

FileStamp stampOf(const std::filesystem::path& path) {
    struct stat found {};
    if (stat(path.c_str(), &found) != 0) {
        return {};
    }
#ifdef __APPLE__
    const timespec changed = found.st_ctimespec;
#else
    const timespec changed = found.st_ctim;
#endif
    return {found.st_ino, found.st_size, changed.tv_sec * 1'000'000'000 + changed.tv_nsec};
}

} // namespace cogwick::os
