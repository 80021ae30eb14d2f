#include "tools/editor/EditedFile.h"

#include "core/PlainText.h"
#include "io/Encoding.h"
#include "io/TextFile.h"
#include "level/SourcedLevel.h"
#include "os/Files.h"

#include <fmt/format.h>

namespace cogwick {
namespace {

/// Named after its file.
std::string starterFor(const std::filesystem::path& file) {
    std::string name = capitalised(file.stem().string());
    std::ranges::replace(name, '-', ' ');
    return R"({"format": 1, "name": )" + toTidyText(name) +
           R"(, "scene": {"theme": "meadow"}, "objects": [
    {"type": "Player", "position": [2, 0.8]},
    {"type": "Terrain", "points": [[-2, 0], [18, 0]]},
    {"type": "Goal", "position": [16, 1]}]})";
}

/// In an autosave, the key for the fingerprint of the file that it was made from.
constexpr std::string_view baseKey = "autosaveOf";

std::optional<std::string> bytesOf(const std::filesystem::path& path) {
    std::error_code error;
    return exists(path, error) ? std::optional(readFileBytes(path)) : std::nullopt;
}

} // namespace

EditedFile::EditedFile(const std::filesystem::path& path, const Game& game, std::string_view part)
    : _path(path), _baseName(path.string()), _userFolder(game.userFolder),
      _schemas(game.catalogue.schemas()), _openedText(starterFor(path)), _onDisk(bytesOf(path)) {
    if (!_onDisk) {
        return;
    }
    const ReadResult read = readLevel(*_onDisk, _baseName, _schemas, {}, part);
    _openedText = nativeText(toUtf8(*_onDisk), read);
    if (read.imported || game.data.isInstalledFile(path)) {
        const auto home = game.data.isInstalledFile(path) ? _userFolder : path.parent_path();
        _path = freePath((home / path.stem()).string(), ".json");
        _onDisk.reset();
    }
}

LevelDocument EditedFile::parse(const std::string& text) const {
    LevelDocument document(text, _baseName, _schemas);
    if (const Json* format = memberOf(document.head(), "format");
        format != nullptr && format->is_number() && *format > levelFormat) {
        throw FileError(_baseName,
                        fmt::format("format {} is newer than this Cogwick, which edits format {}",
                                    format->dump(), levelFormat));
    }
    return document;
}

bool EditedFile::hasVanished() const {
    std::error_code error;
    return _onDisk && !std::filesystem::exists(_path, error);
}

bool EditedFile::isReadOnly(const std::filesystem::path& target) {
    using enum std::filesystem::perms;
    std::error_code error;
    const std::filesystem::file_status file = status(target, error);
    // The permissions are looked at too, since root may write anything.
    return is_regular_file(file) &&
           ((file.permissions() & (owner_write | group_write | others_write)) == none ||
            !os::mayWrite(target));
}

bool EditedFile::wouldOverwrite(const std::filesystem::path& target) const {
    try {
        const std::optional<std::string> now = bytesOf(target);
        return now && (target != _path || now != _onDisk);
    } catch (const FileError&) {
        return true;
    }
}

std::string EditedFile::textFor(const LevelDocument& document,
                                const std::filesystem::path& target) const {
    Json level = document.toJson();
    moveToFolder(level, folder(), target.parent_path());
    return toTidyText(level);
}

std::string EditedFile::save(const LevelDocument& document, const std::filesystem::path& target) {
    const std::string text = textFor(document, target);
    std::string message = fmt::format("Saved {}.", target.string());
    if (const std::optional<std::string> old = bytesOf(target);
        old && (wouldOverwrite(target) || hasComments(*old))) {
        message += fmt::format(" {} kept in {}.",
                               wouldOverwrite(target) ? "What it held is"
                                                      : "Its comments are gone from it, but",
                               keepBackup(target).filename().string());
    }
    if (std::error_code ignored; !_userFolder.empty()) { // A shipped level's copy goes there.
        create_directories(_userFolder, ignored);
    }
    writeFileSafely(target, text);
    dropAutosave();
    _path = target;
    _onDisk = text;
    return message;
}

LevelDocument::State EditedFile::reload() {
    std::string bytes = readFileBytes(_path);
    Json level = parseJson(toUtf8(bytes), _path.string());
    moveToFolder(level, _path.parent_path(), folder());
    LevelDocument::State state = parse(toTidyText(level)).state();
    _onDisk = std::move(bytes);
    return state;
}

void EditedFile::autosave(const LevelDocument& document) const {
    if (_userFolder.empty()) {
        throw FileError("autosave", "there is no folder for it; set COGWICK_HOME");
    }
    Json level = document.toJson();
    moveToFolder(level, folder(), _path.parent_path());
    setMember(level, baseKey, fingerprint());
    std::error_code error; // The write that follows reports it.
    create_directories(autosavePath().parent_path(), error);
    writeFileSafely(autosavePath(), toTidyText(level));
}

std::string EditedFile::fingerprint() const {
    return fmt::format("{:016x}", std::hash<std::string>()(_onDisk.value_or("")));
}

std::optional<EditedFile::Autosave> EditedFile::autosaved() const {
    try {
        Json level = parse(readFileBytes(autosavePath())).toJson();
        const Json* base = memberOf(level, baseKey);
        const bool isStale = base == nullptr || *base != fingerprint();
        setMember(level, baseKey, nullptr);
        return Autosave{parse(toTidyText(level)).state(), isStale};
    } catch (const FileError&) {
        return std::nullopt;
    }
}

void EditedFile::dropAutosave() const {
    std::error_code ignored;
    remove(autosavePath(), ignored);
}

} // namespace cogwick
