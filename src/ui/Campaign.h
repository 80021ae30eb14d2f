#pragma once

#include "ui/Game.h"
#include "ui/save/Profile.h"

namespace cogwick {

/// A game's levels in the order of play. docs/own-game.md describes the file.
struct Campaign {
    static constexpr int format = 1;

    struct Ending {
        std::string button = "See the ending";
        std::string title = "The end";
        std::vector<std::string> lines{"Thank you for playing."};
    };

    std::vector<std::string> levels; ///< The names of their files in levels/.
    /// The sprite on each level's card. They are kept here, since a sprite's name must last.
    std::vector<std::string> pictures;
    std::string playground; ///< A level outside the order. Empty if there is none.
    Ending ending;

    /// The index of the level that has that file, if one does.
    std::optional<std::size_t> stageOf(const Game& game, const std::filesystem::path& file) const;
    bool isUnlocked(std::size_t stage, const SaveGame& save) const;
    /// Nothing once all are finished.
    std::optional<std::size_t> firstUnfinished(const SaveGame& save) const;
};

/// Tells of every problem in the file, and keeps what is good.
Campaign readCampaign(const Game& game, const Notify& notify);

/// Null, after a notice, if the file is missing or broken.
std::shared_ptr<const Level> readShippedLevel(const Game& game, std::string_view name,
                                              const Notify& notify);

} // namespace cogwick
