#pragma once

#include "io/JsonDocument.h"
#include "replay/Ghost.h"

#include <map>

namespace cogwick {

/// The best of all the runs that finished one level.
struct Record {
    int coins = 0;
    std::optional<double> seconds{}; ///< Nothing if every run had help.
    Ghost ghost{};                   ///< Of the run that set `seconds`.

    bool operator==(const Record&) const = default;
};

/// docs/saves.md describes the file.
struct SaveGame {
    static constexpr int format = 1;

    std::map<std::string, Record, std::less<>> finished; ///< By the level's file name.

    bool operator==(const SaveGame&) const = default;

    /// Null if the level was never finished.
    const Record* recordOf(std::string_view level) const;
    /// Keeps the better of each part.
    void add(std::string_view level, const Record& run);
};

SaveGame readSaveGame(const JsonValue& root, Problems& problems);
std::string toText(const SaveGame& save);

} // namespace cogwick
