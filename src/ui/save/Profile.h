#pragma once

#include "ui/save/SaveGame.h"
#include "ui/save/Settings.h"
#include "ui/save/StoredFile.h"

namespace cogwick {

/// The player's settings and progress. Each change is written at once, and holds even if that
/// fails.
class Profile {
public:
    Profile(const std::filesystem::path& folder, const Notify& notify);

    /// The files that one keeps in that folder.
    static std::array<std::filesystem::path, 2> filesIn(const std::filesystem::path& folder);

    const Settings& settings() const { return _settings; }
    const SaveGame& save() const { return _save; }

    /// Saves only what has changed, so the changes that another running game made stay.
    void setSettings(const Settings& settings);
    void addRun(std::string_view level, const Record& run);
    void addProgress(const SaveGame& news);

private:
    /// Merges, since another running game may have saved meanwhile.
    StoredFile::Reader saveMerger();

    StoredFile _settingsFile;
    StoredFile _saveFile;
    Settings _settings;
    Settings _settingsWhenSaved; ///< What differs from these has yet to be written.
    SaveGame _save;
};

} // namespace cogwick
