#include "import/guessing/Role.h"

#include "import/guessing/Words.h"

#include <algorithm>

namespace cogwick::maps {

const std::vector<Meaning>& meanings() {
    static const std::vector<Meaning> all{
        {Role::Hazard,
         "cogwick.hazards",
         "hazards",
         {"hazard", "spike", "lava", "acid", "kill", "killzone", "death", "deadly", "lethal",
          "danger", "hurt", "trap"}},
        {Role::OneWay,
         "cogwick.oneWay",
         "one-way platforms",
         {"oneway", "jumpthrough", "jumpthru", "passthrough", "semisolid"}},
        {Role::Ladder, "cogwick.ladders", "ladders", {"ladder", "climbable"}},
        {Role::Checkpoint, "cogwick.checkpoints", "checkpoints", {"checkpoint"}},
        {Role::Exit,
         "cogwick.exit",
         "the goal",
         {"exit", "door", "flag", "nextlevel", "goal", "finish"}},
        {Role::Coin,
         "cogwick.coins",
         "coins",
         {"coin", "gem", "diamond", "treasure", "collectible", "collectable", "pickup"}},
        {Role::Flyer, "cogwick.flyers", "flying enemies", {"fly", "flies", "bat", "bee", "moth"}},
        {Role::Enemy,
         "cogwick.enemies",
         "enemies",
         {"enemy", "enemies", "monster", "slime", "blob", "zombie", "mob"}},
        {Role::Crate, "cogwick.crates", "crates", {"pushable"}},
        // The surest word comes first, which decides between several markers.
        {Role::Player,
         "cogwick.player",
         "the player's start",
         {"player", "hero", "start", "spawnpoint", "spawn"}},
        {Role::Solid,
         "cogwick.solid",
         "solid ground",
         {"ground", "terrain", "platform", "collision", "collider", "solid", "wall", "floor",
          "brick", "pipe"}},
    };
    return all;
}

const Meaning& meaningOf(Role role) {
    return *std::ranges::find(meanings(), role, &Meaning::role);
}

bool isRoleWord(std::string_view text) {
    return std::ranges::any_of(
        meanings(), [&](const Meaning& meaning) { return hasWord(text, meaning.words); });
}

bool standsAlone(Role role) {
    return role == Role::Checkpoint || role == Role::Exit || role == Role::Coin ||
           role == Role::Flyer || role == Role::Enemy || role == Role::Crate ||
           role == Role::Player;
}

} // namespace cogwick::maps
