#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace cogwick::maps {

/// What something in another game's map is for. Where several fit the first wins, so a "lava
/// floor" is a hazard.
enum class Role : std::uint8_t {
    Hazard,
    OneWay,
    Ladder,
    Checkpoint,
    Exit,
    Spring,
    Coin,
    Water,
    Flyer,
    Enemy,
    Crumble,
    Mover,
    Crate,
    Player,
    Scenery, ///< Known to be for nothing that we play, unlike None.
    Solid,
    None
};

using Words = std::vector<std::string_view>;

/// How maps speak of a role, and how we do.
struct Meaning {
    Role role;
    std::string_view overrulingKey; ///< The map property that lists what has the role.
    std::string_view noun;          ///< What a note to the user calls it.
    Words words{};                  ///< What authors call such things.
    // These count only in a map that was made for another game.
    Words moreWords{};
    Words loneWords{}; ///< Too common to count in a longer label.
    Words unless{};    ///< A label with one of these is about something else, as "door key" is.
    Words keys{};      ///< Properties that only such a thing has, whatever their values.
};

/// One for each role but None, in their order.
const std::vector<Meaning>& meanings();
const Meaning& meaningOf(Role role);

/// Whether a label says so, in a map of that kind.
bool speaksOf(std::string_view label, const Meaning& meaning, bool isForeign);
bool speaksOfTheStart(std::string_view label);
/// Whether it speaks of any role.
bool isRoleWord(std::string_view label, bool isForeign);

/// Whether each thing with the role is an entity by itself, as a coin is. Tiles with the other
/// roles merge with their neighbours.
bool standsAlone(Role role);

} // namespace cogwick::maps
