#include "share/Library.h"

#include "core/PlainText.h"
#include "core/StateHash.h"
#include "io/Encoding.h"
#include "io/FileDraft.h"
#include "level/LevelDocument.h"
#include "level/Portable.h"
#include "share/Packing.h"
#include "share/Zip.h"

#include <fmt/format.h>

#include <algorithm>

namespace cogwick {
namespace {

constexpr std::string_view deletedExtension = ".deleted";

/// Unlike std::hash, it is the same on every system.
std::string lastingHashOf(std::string_view text) {
    StateHash hash;
    for (const char byte : text) {
        hash.count("", static_cast<unsigned char>(byte));
    }
    return fmt::format("{:016x}", hash.value());
}

/// "Over the top!" gives "over-the-top", which any system takes as a file's name.
std::string fileNameFor(std::string_view name) {
    constexpr std::size_t longest = 60;
    std::string stem;
    for (const char byte : name) {
        const auto code = static_cast<unsigned char>(byte);
        if (stem.size() >= longest && !continuesCharacter(byte)) {
            break;
        }
        if (code >= 0x80 || std::isalnum(code) != 0) {
            stem += lowerCase(byte);
        } else if (!stem.empty() && stem.back() != '-') {
            stem += '-';
        }
    }
    stem.erase(stem.find_last_not_of('-') + 1);
    constexpr std::size_t longestDevice = 4; // Windows keeps names such as "con" and "lpt1".
    return stem.size() > longestDevice ? stem : "level" + (stem.empty() ? "" : '-' + stem);
}

std::filesystem::path moveFile(const std::filesystem::path& from, std::filesystem::path to) {
    std::error_code error;
    std::filesystem::rename(from, to, error);
    if (error) {
        throw FileError(from.string(), "can't rename it: " + error.message());
    }
    return to;
}

std::string withName(const std::filesystem::path& level, const std::string& name) {
    Json json = parseJson(toUtf8(readFileBytes(level)), level.string());
    if (!json.is_object()) {
        throw FileError(level.string(), "this is not a level");
    }
    setMember(json, "name", name);
    return toTidyText(json);
}

std::string withoutExtension(const std::filesystem::path& file) {
    return (file.parent_path() / file.stem()).string();
}

bool isOrWasALevel(const std::filesystem::path& file) {
    std::error_code error;
    return exists(symlink_status(file, error)) ||
           std::filesystem::exists(withoutExtension(file) + std::string(deletedExtension), error);
}

} // namespace

std::filesystem::path Library::madeFolder(const char* name) const {
    if (_folder.empty()) {
        throw FileError(name, "there is no folder for them; set COGWICK_HOME");
    }
    makeFolder(_folder / name);
    return _folder / name;
}

std::vector<std::filesystem::path> Library::filesIn(const char* folder,
                                                    std::string_view extension) const {
    std::multimap<std::filesystem::file_time_type, std::filesystem::path, std::greater<>> byAge;
    for (const std::filesystem::path& file : entriesOf(_folder.empty() ? "" : _folder / folder)) {
        if (std::error_code error;
            file.extension() == extension && file.filename() != Pack::listName) {
            byAge.emplace(last_write_time(file, error), file);
        }
    }
    std::vector<std::filesystem::path> files;
    files.reserve(byAge.size());
    for (auto& [changed, file] : byAge) {
        files.push_back(std::move(file));
    }
    return files;
}

std::vector<std::filesystem::path> Library::levels() const {
    return filesIn("levels", ".json");
}

std::vector<std::filesystem::path> Library::deletedLevels() const {
    return filesIn("levels", deletedExtension);
}

bool Library::holds(const std::filesystem::path& level) const {
    return !_folder.empty() && !level.empty() &&
           resolvedPath(level).parent_path() == resolvedPath(_folder / "levels");
}

std::filesystem::path Library::levelFile(std::string_view name, int number) const {
    return _folder / "levels" /
           (fileNameFor(name) + (number > 1 ? fmt::format("-{}.json", number) : ".json"));
}

std::filesystem::path Library::freeLevelFile(std::string_view name) const {
    madeFolder("levels");
    std::error_code error;
    int number = 1;
    while (isOrWasALevel(levelFile(name, number)) ||
           exists(autosaveFileFor(levelFile(name, number), _folder), error)) {
        ++number;
    }
    return levelFile(name, number);
}

std::filesystem::path Library::newLevelFile() const {
    constexpr std::string_view name = "My level";
    constexpr int spare = 100; // For those that have been deleted for good.
    const int last = static_cast<int>(levels().size() + deletedLevels().size()) + spare;
    for (int number = 1; number <= last; ++number) {
        std::filesystem::path file = levelFile(name, number);
        if (std::error_code error;
            !isOrWasALevel(file) && exists(autosaveFileFor(file, _folder), error)) {
            madeFolder("levels");
            return file;
        }
    }
    return freeLevelFile(name);
}

std::filesystem::path Library::add(const Level& level, const std::string& name) const {
    std::filesystem::path file = freeLevelFile(name);
    Json json = portableLevel(level, _catalogue.schemas(), keepInFolder(file.parent_path()));
    setMember(json, "name", name);
    writeFileSafely(file, toTidyText(json));
    return file;
}

std::filesystem::path Library::copy(const std::filesystem::path& level,
                                    const std::string& name) const {
    std::filesystem::path file = freeLevelFile(name);
    writeFileSafely(file, withName(level, name));
    return file;
}

// It stays in its folder, so that it still finds its images.
std::filesystem::path Library::moveToDeleted(const std::filesystem::path& level) {
    return moveFile(level, freePath(withoutExtension(level), deletedExtension));
}

std::filesystem::path Library::restore(const std::filesystem::path& deleted) {
    return moveFile(deleted, freePath(withoutExtension(deleted), ".json"));
}

void Library::remove(const std::filesystem::path& file) const {
    std::error_code error;
    if (const std::string level = withoutExtension(file) + ".json";
        !std::filesystem::exists(level, error)) {
        std::filesystem::remove(autosaveFileFor(level, _folder), error);
    }
    std::filesystem::remove(file, error);
    if (error) {
        throw FileError(file.string(), "can't delete it: " + error.message());
    }
}

void Library::rename(const std::filesystem::path& level, const std::string& name) {
    const std::string text = withName(level, name);
    if (hasComments(readFileBytes(level))) {
        keepBackup(level);
    }
    writeFileSafely(level, text);
}

std::vector<std::filesystem::path> Library::packs() const {
    return filesIn("packs", Pack::extension);
}

std::filesystem::path Library::packFile(const std::string& name) const {
    return _folder / "packs" /
           fmt::format("{}-{:.8}{}", fileNameFor(name), lastingHashOf(name), Pack::extension);
}

// It is zipped anew, so that only what its levels use is kept.
Library::Installed Library::install(const std::filesystem::path& pack) const {
    const Pack given = openPack(pack).value();
    const std::string bytes = packed(filesOf(given, _catalogue), pack.string(), _catalogue);
    madeFolder("packs");
    const std::filesystem::path file = packFile(given.name);
    std::error_code error;
    const bool isUpdate = exists(file, error);
    writeFileSafely(file, bytes);
    return {openZippedPack(bytes, file.string()).value(), isUpdate};
}

std::filesystem::path Library::outboxFile(std::string_view name) const {
    return madeFolder("outbox") / (fileNameFor(name) + std::string(Pack::extension));
}

std::filesystem::path autosaveFileFor(const std::filesystem::path& level,
                                      const std::filesystem::path& userFolder) {
    std::error_code error;
    const std::size_t key =
        std::hash<std::string>()(weakly_canonical(absolute(level, error), error).string());
    return userFolder / "autosave" / fmt::format("{:016x}.json", key);
}

std::string saveNameOf(const Level& level) {
    Json played = toJson(level);
    setMember(played, "name", nullptr);
    return "mine:" + lastingHashOf(toTidyText(played));
}

std::string titleOf(const Level* level, const std::filesystem::path& file) {
    return level != nullptr && !level->name.empty() ? level->name : file.stem().string();
}

} // namespace cogwick
