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
    if (index == 0 || save.finished.contains(level().saveName) ||
        save.opened.contains(level().saveName)) {
        return true;
    }
    const Pack::World* world = extraOf();
    return world != nullptr ? embersFound(*pack, *world, save) >= world->embers
                            : save.finished.contains(pack->levels.at(index - 1).saveName);
}

const Pack::World* Stage::extraOf() const {
    const auto found = std::ranges::find(pack->worlds, index, &Pack::World::extra);
    return found != pack->worlds.end() ? &*found : nullptr;
}

std::optional<Stage> Stage::next() const {
    return index + 1 < pack->mainCount() ? std::optional(Stage{pack, index + 1}) : std::nullopt;
}

int embersFound(const Pack& pack, const Pack::World& world, const SaveGame& save) {
    std::size_t count = 0;
    for (const Pack::Entry& level : std::span(pack.levels).subspan(world.first, world.count)) {
        count += save.embersOf(level.saveName).size();
    }
    return static_cast<int>(count);
}

std::optional<Stage> firstUnfinished(const std::shared_ptr<const Pack>& pack,
                                     const SaveGame& save) {
    std::optional<Stage> firstSkipped;
    for (Stage stage{pack}; stage.index < pack->mainCount(); ++stage.index) {
        if (save.finished.contains(stage.level().saveName) || !stage.isUnlocked(save)) {
            continue;
        }
        if (const std::optional<Stage> next = stage.next();
            !next || !save.opened.contains(next->level().saveName)) {
            return stage;
        }
        firstSkipped = firstSkipped.value_or(stage);
    }
    return firstSkipped;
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
