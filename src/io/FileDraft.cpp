#include "io/FileDraft.h"

#include "cogwick/io/Diagnostic.h"
#include "io/FileLock.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <random>

namespace cogwick {
namespace {

using OpenFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

constexpr std::string_view draftPrefix = ".cogwick-";
constexpr std::string_view draftSuffix = ".tmp";

std::error_code lastError() {
    return {errno, std::generic_category()};
}

void throwIfUnwritten(const std::filesystem::path& path, std::error_code error) {
    if (error) {
        throw FileError(path.string(), "can't write it: " + error.message());
    }
}

/// The descriptor of stdout or stderr if that was sent to this very file, or else -1.
int standardStreamAt(const std::filesystem::path& path) {
    std::error_code error;
    return equivalent(path, "/dev/stdout", error)   ? STDOUT_FILENO
           : equivalent(path, "/dev/stderr", error) ? STDERR_FILENO
                                                    : -1;
}

std::FILE* openStream(const std::filesystem::path& path) {
    // Opened anew, it would have a position of its own, and what is printed would land on top.
    const int standard = standardStreamAt(path);
    return standard >= 0 ? fdopen(dup(standard), "wb") : std::fopen(path.c_str(), "wb");
}

std::FILE* openNameless(const std::filesystem::path& folder) {
#ifdef O_TMPFILE // Linux can make one in the folder itself, which saves copying it there.
    if (const int descriptor = open(folder.c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, 0666);
        descriptor >= 0) {
        return fdopen(descriptor, "w+b");
    }
#endif
    return access((folder / ".").c_str(), W_OK) == 0 ? std::tmpfile() : nullptr;
}

/// Stores a nameless file's content under a name, locked for as long as `file` stays open so that
/// nobody takes it for abandoned.
std::error_code giveName(OpenFile& file, const std::filesystem::path& name) {
    const int descriptor = fileno(file.get());
    flock(descriptor, LOCK_EX);
    if (linkat(AT_FDCWD, fmt::format("/proc/self/fd/{}", descriptor).c_str(), AT_FDCWD,
               name.c_str(), AT_SYMLINK_FOLLOW) == 0) {
        return {};
    }
    OpenFile copy(std::fopen(name.c_str(), "wbx"), std::fclose);
    if (!copy) {
        return lastError();
    }
    flock(fileno(copy.get()), LOCK_EX);
    std::rewind(file.get());
    std::array<char, BUFSIZ> buffer{};
    while (const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), file.get())) {
        if (std::fwrite(buffer.data(), 1, count, copy.get()) != count) {
            return lastError();
        }
    }
    if (std::ferror(file.get()) != 0 || std::fflush(copy.get()) != 0 ||
        fsync(fileno(copy.get())) != 0) {
        return lastError();
    }
    file = std::move(copy);
    return {};
}

/// Makes a rename last. Not every file system can, and the file is whole either way.
void flushFolder(const std::filesystem::path& folder) {
    if (const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY); descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

} // namespace

FileDraft::FileDraft(const std::filesystem::path& path)
    : _path(path), _target(isStream(path) ? "" : resolvedPath(path)), _file(nullptr, std::fclose) {
    if (std::error_code ignored; is_directory(_target, ignored)) {
        throwIfUnwritten(_path, std::make_error_code(std::errc::is_a_directory));
    }
    _file.reset(_target.empty() ? openStream(_path) : openNameless(_target.parent_path()));
    if (!_file) {
        throwIfUnwritten(_path, lastError());
    }
}

void FileDraft::write(std::string_view bytes) {
    if (!_error && !bytes.empty() && std::fwrite(bytes.data(), bytes.size(), 1, _file.get()) != 1) {
        _error = lastError();
    }
}

void FileDraft::flush() {
    if (!_error &&
        (std::fflush(_file.get()) != 0 || (!_target.empty() && fsync(fileno(_file.get())) != 0))) {
        _error = lastError();
    }
    throwIfUnwritten(_path, _error);
}

void FileDraft::commit() {
    flush();
    if (_target.empty()) {
        return;
    }
    const std::filesystem::path folder = _target.parent_path();
    const std::filesystem::path name =
        folder / fmt::format("{}{:08x}{}", draftPrefix, std::random_device()(), draftSuffix);
    std::error_code ignored;
    const std::filesystem::file_status old = status(_target, ignored);
    _error = giveName(_file, name);
    if (!_error) {
        if (exists(old)) {
            permissions(name, old.permissions(), ignored);
        }
        rename(name, _target, _error);
    }
    if (_error) {
        remove(name, ignored);
    }
    throwIfUnwritten(_path, _error);
    removeAbandonedDrafts(folder);
    flushFolder(folder);
}

std::streamsize FileDraft::xsputn(const char* bytes, std::streamsize count) {
    write({bytes, static_cast<std::size_t>(count)});
    return count;
}

FileDraft::int_type FileDraft::overflow(int_type byte) {
    if (const char character = traits_type::to_char_type(byte); byte != traits_type::eof()) {
        write({&character, 1});
    }
    return traits_type::not_eof(byte);
}

bool isStream(const std::filesystem::path& path) {
    std::error_code error;
    return is_other(path, error) || standardStreamAt(path) >= 0 ||
           equivalent(path.parent_path(), "/dev/fd", error);
}

std::filesystem::path resolvedPath(const std::filesystem::path& path) {
    constexpr int mostLinks = 40; // They may go round in a circle.
    std::error_code error;
    std::filesystem::path end = absolute(path, error);
    for (int links = 0; links < mostLinks && is_symlink(end, error); ++links) {
        end = end.parent_path() / read_symlink(end, error);
    }
    const std::filesystem::path plain = weakly_canonical(end, error);
    return error ? end : plain;
}

void removeAbandonedDrafts(const std::filesystem::path& folder) {
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; entry != end;
         entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        if (name.starts_with(draftPrefix) && name.ends_with(draftSuffix) &&
            FileLock(entry->path()).isHeld()) {
            remove(entry->path(), error);
        }
    }
}

} // namespace cogwick
