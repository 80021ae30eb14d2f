#include "ui/save/Profile.h"

namespace cogwick {

Profile::Profile(const std::filesystem::path& folder, const Notify& notify)
    : _settingsFile(folder, "settings", Settings::format, notify),
      _saveFile(folder, "save", SaveGame::format, notify),
      _settings(settingsOnDisk().value_or(Settings{})) {
    takeSaveOnDisk();
}

std::optional<Settings> Profile::settingsOnDisk() {
    Settings found;
    const bool isSound = _settingsFile.load(
        [&](const JsonValue& root, Problems& problems) { found = readSettings(root, problems); });
    return isSound ? std::optional(found) : std::nullopt;
}

void Profile::takeSaveOnDisk() {
    SaveGame found;
    if (_saveFile.load([&](const JsonValue& root, Problems& problems) {
            found = readSaveGame(root, problems);
        })) {
        for (const auto& [level, record] : found.finished) {
            _save.add(level, record);
        }
    }
}

void Profile::setSettings(const Settings& settings) {
    _settings = settings;
    if (settingsOnDisk() != settings) {
        _settingsFile.store(toText(settings));
    }
}

void Profile::addRun(std::string_view level, const Record& run) {
    takeSaveOnDisk();
    _save.add(level, run);
    _saveFile.store(toText(_save));
}

} // namespace cogwick
