#pragma once

#include "cogwick/game/Catalogue.h"
#include "platform/DataFolders.h"

namespace cogwick {

/// The game that this program is: a GameDef, with its folders found.
struct Game {
    std::string name;
    const Catalogue& catalogue;
    DataFolders data;
    std::filesystem::path campaignFile;
    std::filesystem::path userFolder; ///< For saves and settings. Empty if there is none.
    /// Keeps `catalogue` alive for as long as any copy of this is.
    std::shared_ptr<const Catalogue> ownedCatalogue{};

    /// Where the level of that name is, or would be, among the game's data.
    std::filesystem::path levelFile(std::string_view level) const {
        const std::string whole = "levels/" + std::string(level); // As "map.tmx" is.
        return data.find(data.has(whole) && !data.has(whole + ".json") ? whole : whole + ".json");
    }
};

} // namespace cogwick
