#pragma once

#include "cogwick/game/Catalogue.h"
#include "level/SourcedLevel.h"

namespace cogwick {

/// Levels in their order of play. The game's own campaign is one. docs/packs.md describes it.
struct Pack {
    static constexpr int format = 1;
    static constexpr std::string_view listName = "pack.json";
    static constexpr std::string_view extension = ".cogpack";

    struct Entry {
        std::string listed; ///< As the list has it.
        std::filesystem::path file{};
        std::string saveName{}; ///< By which a save knows it.
    };
    /// Some levels in a row, which share a part of the map.
    struct World {
        std::string name;
        std::size_t first = 0; ///< These three are of `levels`.
        std::size_t count = 0;
        std::optional<std::size_t> extra{};
        int embers = 0;         ///< How many of its levels' embers open the extra one.
        std::string epilogue{}; ///< What the ending says of it.
    };
    struct Ending {
        std::string button = "See the ending";
        std::string title = "The end";
        std::vector<std::string> lines{"Thank you for playing."};
    };

    std::string name;
    std::vector<Entry> levels;       ///< In the order of play, and then the worlds' extra ones.
    std::vector<World> worlds;       ///< None, or they hold every level.
    std::optional<Entry> playground; ///< A level outside the order.
    Ending ending;
    std::filesystem::path folder; ///< Of the list. In a zip, it starts with the zip's path.
    FileSource source;

    /// How many of the levels lead to the ending.
    std::size_t mainCount() const {
        return worlds.empty() ? levels.size() : worlds.back().first + worlds.back().count;
    }
    /// With the playground.
    std::vector<Entry> allLevels() const;
    ReadResult read(const Entry& level, const Catalogue& catalogue) const;
    /// The index of the level that has that file on the disk, if one does.
    std::optional<std::size_t> stageOf(const std::filesystem::path& file) const;
};

struct PackResult {
    Pack pack; ///< All that is good in it.
    std::vector<Diagnostic> diagnostics;

    /// Throws FileError for the first error.
    const Pack& value() const;
};

/// Whether it is meant as a pack and not as a level: a folder, a list of levels or a zip.
bool isPack(const std::filesystem::path& path);

// These never throw for bad input, and read none of the levels.

/// Any of those three. Its levels can read nothing outside it.
PackResult openPack(const std::filesystem::path& path);
PackResult openZippedPack(std::string bytes, const std::string& fileName);
/// Only the list's own words, so its levels have no files yet. A game's campaign may lack a name.
PackResult readLevelList(std::string bytes, const std::string& fileName);

} // namespace cogwick
