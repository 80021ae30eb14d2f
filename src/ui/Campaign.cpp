#include "ui/Campaign.h"

#include <fmt/format.h>

namespace cogwick {
namespace {

/// Each level is looked for in all of the game's data folders, and saves know it by its name alone.
void locateInData(const Game& game, Pack::Entry& level) {
    constexpr std::string_view folder = "levels/";
    std::string name = level.listed.substr(level.listed.starts_with(folder) ? folder.size() : 0);
    if (name.ends_with(".json")) {
        name.erase(name.rfind('.'));
    }
    std::error_code error;
    level.file = !exists(game.levelFile(name), error) && game.data.has(level.listed)
                     ? game.data.find(level.listed)
                     : game.levelFile(name);
    level.saveName = std::move(name);
}

} // namespace

bool Stage::isUnlocked(const SaveGame& save) const {
    return index == 0 || save.finished.contains(level().saveName) ||
           save.finished.contains(pack->levels.at(index - 1).saveName);
}

std::optional<Stage> firstUnfinished(const std::shared_ptr<const Pack>& pack,
                                     const SaveGame& save) {
    for (std::size_t index = 0; index < pack->levels.size(); ++index) {
        if (!save.finished.contains(pack->levels[index].saveName)) {
            return Stage{pack, index};
        }
    }
    return std::nullopt;
}

std::filesystem::path campaignFileIn(const DataFolders& data, const std::filesystem::path& named) {
    return data.find(named == "campaign.json" && !data.has(named) ? Pack::listName : named);
}

Pack readCampaign(const Game& game, const Notify& notify) {
    const std::string file = game.campaignFile.string();
    PackResult read;
    try {
        read = readLevelList(readFileBytes(file), file);
    } catch (const FileError& error) {
        notify(error.what());
    }
    for (const Diagnostic& diagnostic : read.diagnostics) {
        notify(diagnostic.format());
    }
    for (Pack::Entry& level : read.pack.levels) {
        locateInData(game, level);
        if (std::error_code error; !exists(level.file, error)) {
            notify(fmt::format("{} lists a level that is missing: {}", file, level.file.string()));
        }
    }
    if (read.pack.playground) {
        locateInData(game, *read.pack.playground);
    }
    return read.pack;
}

std::shared_ptr<const Level> levelOrNotice(const ReadResult& read, const Notify& notify) {
    if (!read.level) {
        notify(firstError(read).format());
    }
    return read.level;
}

} // namespace cogwick
