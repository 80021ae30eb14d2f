#include "io/FileDraft.h"

#include "cogwick/io/Diagnostic.h"
#include "io/FileLock.h"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <random>

namespace cogwick {
namespace {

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

/// Stores a nameless file's content under a name, locked for as long as `file` stays open so that
/// nobody takes it for abandoned.
std::error_code giveName(os::File& file, const std::filesystem::path& name) {
    if (os::nameAndLock(file.get(), name)) {
        return {};
    }
    os::File copy = os::createLocked(name);
    if (!copy) {
        return lastError();
    }
    std::rewind(file.get());
    std::array<char, BUFSIZ> buffer{};
    while (const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), file.get())) {
        if (std::fwrite(buffer.data(), 1, count, copy.get()) != count) {
            return lastError();
        }
    }
    if (std::ferror(file.get()) != 0 || !os::sync(copy.get())) {
        return lastError();
    }
    file = std::move(copy);
    return {};
}

} // namespace

FileDraft::FileDraft(const std::filesystem::path& path)
    : _path(path), _target(os::isStream(path) ? "" : resolvedPath(path)) {
    if (std::error_code ignored; is_directory(_target, ignored)) {
        throwIfUnwritten(_path, std::make_error_code(std::errc::is_a_directory));
    }
    _file = _target.empty() ? os::openStream(_path) : os::openNameless(_target.parent_path());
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
    if (!_error && (_target.empty() ? std::fflush(_file.get()) != 0 : !os::sync(_file.get()))) {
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
        _error = os::replace(std::move(_file), name, _target);
    }
    if (_error) {
        remove(name, ignored);
    }
    throwIfUnwritten(_path, _error);
    removeAbandonedDrafts(folder);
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
