#pragma once

#include "game/scene/Prizes.h"
#include "io/JsonDocument.h"
#include "replay/Ghost.h"

#include <map>

namespace cogwick {

struct TimedRun {
    double seconds = 0;
    Ghost ghost{};

    bool operator==(const TimedRun&) const = default;
};

/// The best of all the runs that finished one level.
struct Record {
    int coins = 0;
    /// By the level's `edition`. There is none for one in which every run had help.
    std::map<int, TimedRun> fastest{};

    bool operator==(const Record&) const = default;

    std::optional<double> secondsIn(int edition) const;
    /// That edition's, or else the latest before it. Null if there is none.
    const TimedRun* fastestUpTo(int edition) const;
};

/// docs/saves.md describes the file. It knows each level by its Pack::Entry::saveName.
struct SaveGame {
    static constexpr int format = 2;

    std::map<std::string, Record, std::less<>> finished{};
    std::map<std::string, EmberSet, std::less<>> embers{};
    /// Levels that are open though the one before isn't finished, as after a skip.
    std::set<std::string, std::less<>> opened{};

    bool operator==(const SaveGame&) const = default;

    /// Null if the level was never finished.
    const Record* recordOf(std::string_view level) const;
    const EmberSet& embersOf(std::string_view level) const;
    /// These keep the better of each part.
    void add(std::string_view level, const Record& run);
    void add(const SaveGame& other);
};

SaveGame readSaveGame(const JsonValue& root, Problems& problems);
std::string toText(const SaveGame& save);

} // namespace cogwick
