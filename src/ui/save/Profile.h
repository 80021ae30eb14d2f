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

    const Settings& settings() const { return _settings; }
    const SaveGame& save() const { return _save; }

    void setSettings(const Settings& settings);
    void addRun(std::string_view level, const Record& run);

private:
    std::optional<Settings> settingsOnDisk();
    /// Merges, since another copy of the game may have saved meanwhile.
    void takeSaveOnDisk();

    StoredFile _settingsFile;
    StoredFile _saveFile;
    Settings _settings;
    SaveGame _save;
};

} // namespace cogwick
