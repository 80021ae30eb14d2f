#pragma once

#include "cogwick/level/LevelReader.h"
#include "io/FileSource.h"

#include <functional>
#include <map>
#include <set>

namespace cogwick::maps {

/// A fault after which there is no use in reading on, such as a limit that is passed.
class FatalFault : public FileError {
public:
    using FileError::FileError;
};

/// What the files of one map share while they are read: where others are found, which were
/// named, and every fault that is met.
class ReadLog {
public:
    /// It fills in the result's `files` and `diagnostics`.
    ReadLog(const FileSource& source, ReadResult& result) : _source(source), _result(result) {}

    const FileSource& source() const { return _source; }
    /// A file that is named from that folder, in the letter case that it really has. It is listed
    /// among those that the map refers to, found or not.
    std::filesystem::path refer(const std::filesystem::path& folder, std::string given);

    /// Reads one part of a map. If that throws FileError, it is noted and the next part can be
    /// read.
    void attempt(const std::function<void()>& read);
    bool hasErrors() const { return _errors > 0; }
    /// Whether nothing with that cause has been said, so that one warning stands for many.
    bool isNews(const std::string& cause) {
        return _said.size() < mostSaid && _said.insert(cause).second;
    }
    void add(Diagnostic diagnostic);

private:
    static constexpr std::size_t mostSaid = 100;

    std::string spellingIn(const std::filesystem::path& folder, const std::string& name);

    const FileSource& _source;
    ReadResult& _result;
    std::size_t _errors = 0;
    std::set<std::string> _said;
    std::map<std::filesystem::path, std::filesystem::path> _found; ///< By how they were named.
    /// For each folder, its names by their lower case.
    std::map<std::filesystem::path, std::multimap<std::string, std::string>> _listings;
};

} // namespace cogwick::maps
