#include "io/Problems.h"

#include "core/PlainText.h"

#include <fmt/format.h>

#include <algorithm>

namespace cogwick {

void Problems::add(Severity severity, const Place& place, std::string cause) {
    if (!isFull(severity)) {
        _entries.push_back(
            {place.offset, {.severity = severity, .path = place.path, .cause = std::move(cause)}});
    }
    ++(severity == Severity::Error ? _errors : _warnings);
}

void Problems::warnOfAll(const Problems& part) {
    for (const Entry& entry : part._entries) {
        warning({entry.offset, entry.diagnostic.path}, entry.diagnostic.cause);
    }
}

std::vector<Diagnostic> Problems::locate(const std::string& fileName, std::string_view text) {
    std::ranges::stable_sort(_entries, {}, &Entry::offset);
    std::vector<Diagnostic> located;
    std::size_t offset = 0;
    std::size_t line = 1;
    std::size_t column = 1;
    for (const Entry& entry : _entries) {
        for (; offset < std::min(entry.offset, text.size()); ++offset) {
            if (text[offset] == '\n') {
                ++line;
                column = 1;
            } else if (!continuesCharacter(text[offset])) {
                ++column;
            }
        }
        Diagnostic& diagnostic = located.emplace_back(entry.diagnostic);
        diagnostic.file = fileName;
        diagnostic.line = line;
        diagnostic.column = column;
    }
    if (const std::size_t unlisted = _errors + _warnings - _entries.size(); unlisted > 0) {
        located.push_back({.severity = _errors > maxListed ? Severity::Error : Severity::Warning,
                           .file = fileName,
                           .cause = fmt::format("{} more problems are not listed", unlisted)});
    }
    return located;
}

} // namespace cogwick
