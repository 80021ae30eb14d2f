#pragma once

#include "os/Files.h"

#include <streambuf>

namespace cogwick {

/// The next content of a file. It has no name until commit(), so a program that fails or is killed
/// leaves the old file as it was, and nothing beside it. A stream (see os::isStream()) is written
/// to directly. It can be the buffer of a std::ostream.
class FileDraft : public std::streambuf {
public:
    /// Throws FileError if the file can't be made.
    explicit FileDraft(const std::filesystem::path& path);

    /// A failure is kept for flush() or commit() to report.
    void write(std::string_view bytes);
    /// Throws FileError unless all that was written has been stored.
    void flush();
    /// Flushes, and puts the draft in the file's place in one step. Nothing may follow it.
    /// Throws FileError.
    void commit();

private:
    std::streamsize xsputn(const char* bytes, std::streamsize count) override;
    int_type overflow(int_type byte) override;

    std::filesystem::path _path;
    std::filesystem::path _target; ///< Where `_path` leads. Empty for a stream.
    os::File _file;
    std::error_code _error;
};

/// The absolute path with no links in it, even where a link leads to a file that isn't there yet.
std::filesystem::path resolvedPath(const std::filesystem::path& path);

/// A draft has a name for an instant while it is committed. This deletes those whose program was
/// killed just then. Every commit does it for its own folder.
void removeAbandonedDrafts(const std::filesystem::path& folder);

} // namespace cogwick
