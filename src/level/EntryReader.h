#pragma once

#include "level/ValueReader.h"

namespace cogwick {

/// One entry of a list of `objects`, in a level or in a prefab.
struct ObjectEntry {
    LevelObject object;
    Members members;
    Place place;
    bool isSound; ///< False if a field was refused.

    Place placeOf(std::string_view key) const;
};

/// Reads what levels and prefabs' files have in common.
class EntryReader {
public:
    EntryReader(const Schemas& schemas, Problems& problems);

    /// Nothing if it isn't even of a known type.
    std::optional<ObjectEntry> read(const JsonValue& entry);
    /// False if the file comes from a later version. Whatever else we found would only be noise.
    bool checkFormat(const JsonValue& root);

private:
    const Schemas& _schemas;
    Problems& _problems;
    ValueReader _read;
    std::vector<std::string_view> _types;
};

} // namespace cogwick
