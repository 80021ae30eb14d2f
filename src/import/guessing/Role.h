#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace cogwick::maps {

/// What something in another game's map is for.
enum class Role : std::uint8_t {
    Hazard,
    OneWay,
    Ladder,
    Checkpoint,
    Exit,
    Coin,
    Flyer,
    Enemy,
    Crate,
    Player,
    Solid,
    None
};

/// How maps speak of a role, and how we do.
struct Meaning {
    Role role;
    std::string_view overrulingKey;      ///< The map property that lists what has the role.
    std::string_view noun;               ///< What a note to the user calls it.
    std::vector<std::string_view> words; ///< What authors call such things.
};

/// One for each role but None. Where several fit the first wins, so a "lava floor" is a hazard.
const std::vector<Meaning>& meanings();
const Meaning& meaningOf(Role role);

/// Whether the text has one of the words of any role.
bool isRoleWord(std::string_view text);

/// Whether each thing with the role is an entity by itself, as a coin is. Tiles with the other
/// roles merge with their neighbours.
bool standsAlone(Role role);

} // namespace cogwick::maps
