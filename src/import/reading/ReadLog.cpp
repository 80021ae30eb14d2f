#include "import/reading/ReadLog.h"

#include "core/PlainText.h"

#include <fmt/format.h>

#include <algorithm>

namespace cogwick::maps {
namespace {

std::string inLowerCase(std::string text) {
    std::ranges::transform(text, text.begin(), lowerCase);
    return text;
}

} // namespace

// Maps are made on Windows and macOS, where a wrong letter case goes unnoticed.
std::filesystem::path ReadLog::refer(const std::filesystem::path& folder, std::string given) {
    constexpr std::size_t longestPath = 1000; // bytes
    std::ranges::replace(given, '\\', '/');
    std::filesystem::path path = (folder / given).lexically_normal();
    const auto [known, isNew] = _found.try_emplace(path);
    if (!isNew) {
        return known->second;
    }
    if (!_source.has(path) && _source.allows(path) && given.size() < longestPath) {
        std::filesystem::path found = folder;
        for (const std::filesystem::path& part : std::filesystem::path(given)) {
            found = (found / spellingIn(found, part.string())).lexically_normal();
        }
        path = _source.has(found) ? found : path;
    }
    _result.files.push_back(path);
    return known->second = path;
}

std::string ReadLog::spellingIn(const std::filesystem::path& folder, const std::string& name) {
    const auto [listing, isNew] = _listings.try_emplace(folder);
    for (const std::string& each : isNew ? _source.namesIn(folder) : std::set<std::string>()) {
        listing->second.emplace(inLowerCase(each), each);
    }
    const std::string key = inLowerCase(name);
    return listing->second.count(key) == 1 ? listing->second.find(key)->second : name;
}

void ReadLog::attempt(const std::function<void()>& read) {
    try {
        read();
    } catch (const FatalFault&) {
        throw;
    } catch (const FileError& error) {
        add(error.diagnostic());
        if (_errors == mostSaid) {
            throw FatalFault(error.diagnostic().file,
                             fmt::format("reading stopped after {} errors", mostSaid));
        }
    }
}

void ReadLog::add(Diagnostic diagnostic) {
    _errors += diagnostic.severity == Severity::Error ? 1 : 0;
    _result.diagnostics.push_back(std::move(diagnostic));
}

} // namespace cogwick::maps
