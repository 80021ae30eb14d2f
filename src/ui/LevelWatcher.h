#pragma once

#include "cogwick/level/LevelReader.h"
#include "level/FileStamp.h"

#include <chrono>
#include <map>

namespace cogwick {

/// Notices when any of some files changes. It asks by path, so a save by rename is like any other.
class FileWatcher {
public:
    void watch(const std::filesystem::path& file) {
        _stamps.try_emplace(file, FileStamp::of(file));
    }
    /// True once for each change, when the files have then stood still for a moment.
    bool hasChanged(std::chrono::nanoseconds elapsed);

private:
    std::map<std::filesystem::path, FileStamp> _stamps;
    std::chrono::nanoseconds _sinceLook{};
    bool _settling = false;
};

/// Reads a level again when it, or a file that it refers to, is saved.
class LevelWatcher {
public:
    LevelWatcher(std::filesystem::path file, const std::vector<std::filesystem::path>& others);

    /// Null unless it has just been saved and is sound.
    std::shared_ptr<const Level> advance(std::chrono::nanoseconds elapsed);
    /// Of the last save, a line each. Empty if it was sound.
    const std::string& errors() const { return _errors; }

private:
    std::filesystem::path _file;
    FileWatcher _watcher;
    std::string _errors;
};

} // namespace cogwick
