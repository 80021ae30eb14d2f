#pragma once

#include "cogwick/game/Catalogue.h"
#include "io/FileSource.h"
#include "io/FileWatcher.h"

namespace cogwick {

/// Notices when a level, or a file that it refers to, is saved, and reads it again.
class LevelWatcher {
public:
    LevelWatcher(std::filesystem::path file, const std::vector<std::filesystem::path>& others,
                 FileSource source, std::string part, const Catalogue& catalogue);

    bool hasChanged(std::chrono::nanoseconds elapsed) { return _watcher.hasChanged(elapsed); }
    /// Null unless it is sound.
    std::shared_ptr<const Level> read();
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
