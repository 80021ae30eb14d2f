#pragma once

#include "share/Pack.h"
#include "ui/Game.h"
#include "ui/save/Profile.h"

// Playing through a pack, be it the game's own or one that was installed.
namespace cogwick {

/// One level of a pack's order.
struct Stage {
    std::shared_ptr<const Pack> pack;
    std::size_t index = 0;

    const Pack::Entry& level() const { return pack->levels.at(index); }
    bool isUnlocked(const SaveGame& save) const;
    /// The world whose extra level it is. Null for one in the order of play.
    const Pack::World* extraOf() const;
    /// Nothing for the last in that order, and for an extra.
    std::optional<Stage> next() const;
};

int embersFound(const Pack& pack, const Pack::World& world, const SaveGame& save);

/// By preference one that wasn't skipped. Nothing once all but the extras are finished.
std::optional<Stage> firstUnfinished(const std::shared_ptr<const Pack>& pack, const SaveGame& save);

/// The list that a GameDef names, or if it names none and brings none, the pack.json of its data.
std::filesystem::path campaignFileIn(const DataFolders& data, const std::filesystem::path& named);
/// The game's own pack. It tells of every problem in the list, and keeps what is good.
Pack readCampaign(const Game& game, const Notify& notify);

/// Its level. Null, after a notice of the first error, if it has none.
std::shared_ptr<const Level> levelOrNotice(const ReadResult& read, const Notify& notify);

} // namespace cogwick
