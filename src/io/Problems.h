#pragma once

#include "cogwick/io/Diagnostic.h"

#include <string_view>
#include <vector>

namespace cogwick {

/// Where something stands in a file's text.
struct Place {
    std::size_t offset = 0;
    std::string path;
};

/// Collects a file's problems, so that they can all be reported at once.
class Problems {
public:
    void error(const Place& place, std::string cause) {
        add(Severity::Error, place, std::move(cause));
    }
    void warning(const Place& place, std::string cause) {
        add(Severity::Warning, place, std::move(cause));
    }

    /// Takes on the problems of a part that the file can do without.
    void warnOfAll(const Problems& part);

    std::size_t errorCount() const { return _errors; }
    /// Whether more of this severity would only be counted, so they aren't worth explaining.
    bool isFull(Severity severity) const {
        return (severity == Severity::Error ? _errors : _warnings) >= maxListed;
    }

    /// The problems in the order of `text`, with lines and columns.
    std::vector<Diagnostic> locate(const std::string& fileName, std::string_view text);

private:
    static constexpr std::size_t maxListed = 1000;

    struct Entry {
        std::size_t offset;
        Diagnostic diagnostic;
    };

    void add(Severity severity, const Place& place, std::string cause);

    std::vector<Entry> _entries;
    std::size_t _errors = 0;
    std::size_t _warnings = 0;
};

} // namespace cogwick
