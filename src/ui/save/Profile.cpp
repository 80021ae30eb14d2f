#include "ui/save/Profile.h"

#include "io/FileDraft.h"

namespace cogwick {
namespace {

StoredFile::Reader settingsReader(Settings& result) {
    return [&result](const JsonValue& root, Problems& problems) {
        result = readSettings(root, problems);
    };
}

} // namespace

Profile::Profile(const std::filesystem::path& folder, const Notify& notify)
    : _settingsFile(folder, "settings", Settings::format, notify),
      _saveFile(folder, "save", SaveGame::format, notify) {
    removeAbandonedDrafts(folder);
    _settingsFile.load(settingsReader(_settings));
    _settingsWhenSaved = _settings;
    _saveFile.load(saveMerger());
}

std::array<std::filesystem::path, 2> Profile::filesIn(const std::filesystem::path& folder) {
    return {StoredFile::pathOf(folder, "settings"), StoredFile::pathOf(folder, "save")};
}

StoredFile::Reader Profile::saveMerger() {
    return [this](const JsonValue& root, Problems& problems) {
        _save.add(readSaveGame(root, problems));
    };
}

void Profile::setSettings(const Settings& settings) {
    _settings = settings;
    if (_settings == _settingsWhenSaved) {
        return;
    }
    Settings onDisk = _settings; // In case there is no file.
    if (_settingsFile.update(settingsReader(onDisk), [&] {
            return toText(withChanges(onDisk, _settingsWhenSaved, _settings));
        })) {
        _settingsWhenSaved = _settings;
    }
}

void Profile::addRun(std::string_view level, const Record& run) {
    addProgress({.finished = {{std::string(level), run}}});
}

void Profile::addProgress(const SaveGame& news) {
    _save.add(news);
    _saveFile.update(saveMerger(), [this] { return toText(_save); });
}

} // namespace cogwick
