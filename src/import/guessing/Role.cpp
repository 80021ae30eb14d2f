#include "import/guessing/Role.h"

#include "import/guessing/Words.h"

#include <algorithm>

namespace cogwick::maps {

const std::vector<Meaning>& meanings() {
    static const std::vector<Meaning> all{
        {.role = Role::Hazard,
         .overrulingKey = "cogwick.hazards",
         .noun = "hazards",
         .words =
             split("hazard spike lava acid kill killzone death deadly lethal danger hurt trap"),
         .moreWords = split("saw sawblade buzzsaw blade thorn laser poison toxic magma spinner "
                            "crusher damage harm harmful fatal killer instakill reset dangerous"),
         .loneWords = split("fire flame dead die pit void abyss fall axe mine"),
         .keys = split("damage dmg")},
        {.role = Role::OneWay,
         .overrulingKey = "cogwick.oneWay",
         .noun = "one-way platforms",
         .words = split("oneway jumpthrough jumpthru passthrough semisolid"),
         .moreWords = split("unisolid dropthrough fallthrough passthru oneside onesided toponly "
                            "ledge bridge plank breakable destructible destroyable"),
         .loneWords = split("semi")},
        {.role = Role::Ladder,
         .overrulingKey = "cogwick.ladders",
         .noun = "ladders",
         .words = split("ladder climbable"),
         .moreWords = split("climb climbing vine rope"),
         .unless = split("wall")},
        {.role = Role::Checkpoint,
         .overrulingKey = "cogwick.checkpoints",
         .noun = "checkpoints",
         .words = split("checkpoint"),
         .moreWords = split("savepoint respawn"),
         .loneWords = split("save")},
        {.role = Role::Exit,
         .overrulingKey = "cogwick.exit",
         .noun = "the goal",
         .words = split("exit door flag nextlevel goal finish"),
         .moreWords = split(
             "portal teleport teleporter warp gate win victory trophy flagpole levelend endlevel "
             "endgame nextmap nextstage changelevel levelchange levelcomplete transition transfer"),
         .loneWords = split("end next final"),
         .unless = split(
             "key switch button lever prev previous back entry entrance start spawn destination"),
         .keys = split("to goto map level next nextlevel nextmap nextscene tolevel tomap "
                       "targetlevel targetmap leadsto")},
        {.role = Role::Spring,
         .overrulingKey = "cogwick.springs",
         .noun = "springs",
         .moreWords = split("spring trampoline bounce bouncer bouncy jumppad jumper launchpad")},
        {.role = Role::Coin,
         .overrulingKey = "cogwick.coins",
         .noun = "coins",
         .words = split("coin gem diamond treasure collectible collectable pickup"),
         .moreWords =
             split("star fruit key heart potion powerup upgrade jewel ruby emerald money orb bonus "
                   "apple banana cherry cherries melon strawberry berry carrot acorn collect"),
         .loneWords =
             split("item gold silver bronze ring health life loot chest ability food candy egg"),
         .unless = split("block brick box lock"),
         .keys = split("points score worth")},
        {.role = Role::Water,
         .overrulingKey = "cogwick.water",
         .noun = "water",
         .moreWords = split("water swim"),
         .loneWords = split("sea ocean lake river pool liquid"),
         .unless = split("waterfall")},
        {.role = Role::Flyer,
         .overrulingKey = "cogwick.flyers",
         .noun = "flying enemies",
         .words = split("fly flies bat bee moth"),
         .moreWords = split("bird ghost eagle crow wasp drone flyer flying"),
         .unless = split("platform path route")},
        {.role = Role::Enemy,
         .overrulingKey = "cogwick.enemies",
         .noun = "enemies",
         .words = split("enemy enemies monster slime blob zombie mob"),
         .moreWords =
             split("foe opponent baddie boss goomba koopa turtle skeleton goblin orc spider snail "
                   "snake crab rat pig worm beetle bug chicken opossum walker crawler"),
         .unless = split("path route waypoint limit bound boundary boundaries border wall "
                         "collision collider blocker barrier stop stopper turn"),
         .keys = split("patrol")},
        {.role = Role::Crumble,
         .overrulingKey = "cogwick.crumbling",
         .noun = "crumbling platforms",
         .moreWords = split("crumble crumbling fallingplatform collapsing disappearing vanishing")},
        {.role = Role::Mover,
         .overrulingKey = "cogwick.movers",
         .noun = "moving platforms",
         .moreWords = split("moving mover elevator lift"),
         .unless = split("path route waypoint")},
        {.role = Role::Crate,
         .overrulingKey = "cogwick.crates",
         .noun = "crates",
         .words = split("pushable"),
         .moreWords = split("movable moveable pushblock"),
         .loneWords = split("box boxes crate"),
         .unless = split("ground platform")},
        // The surest word comes first, which decides between several markers.
        {.role = Role::Player,
         .overrulingKey = "cogwick.player",
         .noun = "the player's start",
         .words = split("player hero start spawnpoint spawn"),
         .moreWords = split("entrance entry"),
         .loneWords = split("character avatar begin"),
         .unless = split("collision collider wall door dev debug test")},
        {.role = Role::Scenery,
         .overrulingKey = "cogwick.scenery",
         .noun = "scenery",
         .moreWords = split(
             "camera trigger sensor path route waypoint text sign tutorial dialog dialogue npc "
             "music sound audio light lighting shadow biome enemy enemies bg background deco decor "
             "decoration waterfall"),
         .loneWords = split("sky air empty none")},
        {.role = Role::Solid,
         .overrulingKey = "cogwick.solid",
         .noun = "solid ground",
         .words = split("ground terrain platform collision collider solid wall floor brick pipe"),
         .moreWords =
             split("collide collidable block obstacle slope ramp boundary boundaries hitbox"),
         .loneWords = split("land static bounds")},
    };
    return all;
}

const Meaning& meaningOf(Role role) {
    return meanings().at(static_cast<std::size_t>(role));
}

bool speaksOf(std::string_view label, const Meaning& meaning, bool isForeign) {
    if (!isForeign) {
        return hasWord(label, meaning.words);
    }
    if (deniesCollision(label)) {
        return meaning.role == Role::Scenery;
    }
    static const Words neverInPlay = split("camera bg background deco decor decoration");
    if (hasWord(label, meaning.unless) ||
        (meaning.role != Role::Scenery && hasWord(label, neverInPlay))) {
        return false;
    }
    return hasWordOrPart(label, meaning.words) || hasWordOrPart(label, meaning.moreWords) ||
           isLoneWord(label, meaning.loneWords);
}

bool speaksOfTheStart(std::string_view label) {
    const auto found = std::ranges::find_if(
        meanings(), [&](const Meaning& meaning) { return speaksOf(label, meaning, true); });
    return found != meanings().end() && found->role == Role::Player;
}

bool isRoleWord(std::string_view label, bool isForeign) {
    return std::ranges::any_of(
        meanings(), [&](const Meaning& meaning) { return speaksOf(label, meaning, isForeign); });
}

bool standsAlone(Role role) {
    using enum Role;
    return role != Hazard && role != OneWay && role != Ladder && role != Water && role != Scenery &&
           role != Solid && role != None;
}

} // namespace cogwick::maps
