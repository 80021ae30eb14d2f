#pragma once

#include "cogwick/game/Catalogue.h"
#include "io/FileSource.h"
#include "io/FileWatcher.h"

namespace cogwick {

/// Reads a level again when it, or a file that it refers to, is saved.
class LevelWatcher {
public:
    LevelWatcher(std::filesystem::path file, const std::vector<std::filesystem::path>& others,
                 FileSource source, std::string part, const Catalogue& catalogue);

    /// Null unless it has just been saved and is sound.
    std::shared_ptr<const Level> advance(std::chrono::nanoseconds elapsed);
    /// Of the last save, a line each. Empty if it was sound.
    const std::string& errors() const { return _errors; }

private:
    std::filesystem::path _file;
    FileSource _source;
    std::string _part;
    const Catalogue& _catalogue;
    FileWatcher _watcher;
    std::string _errors;
};

} // namespace cogwick
