#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace cogwick {

enum class Severity : std::uint8_t { Warning, Error, Note };

/// One problem in a user's file.
struct Diagnostic {
    Severity severity = Severity::Error;
    std::string file;
    std::size_t line = 0;   ///< From 1. Zero means the file as a whole.
    std::size_t column = 0; ///< From 1, in characters.
    std::string path;       ///< Such as objects[3].size.
    std::string cause;

    /// One line, safe to print, in the form that editors can jump to.
    std::string format() const;
};

/// A file that can't be read or written at all.
class FileError : public std::runtime_error {
public:
    explicit FileError(Diagnostic diagnostic)
        : std::runtime_error(diagnostic.format()), _diagnostic(std::move(diagnostic)) {}
    FileError(std::string file, std::string cause)
        : FileError(Diagnostic{.file = std::move(file), .cause = std::move(cause)}) {}

    const Diagnostic& diagnostic() const { return _diagnostic; }

private:
    Diagnostic _diagnostic;
};

} // namespace cogwick
