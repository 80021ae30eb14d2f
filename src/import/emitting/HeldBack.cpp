#include "import/emitting/HeldBack.h"

#include "import/guessing/Words.h"
#include "import/map/EntityFields.h"

#include <fmt/format.h>

#include <algorithm>

namespace cogwick::maps {
namespace {

constexpr float safeDistance = 3; // m from the start

bool canEndTheGame(Role role) {
    return role == Role::Exit || role == Role::Enemy || role == Role::Flyer;
}

bool canBeOpened(const Labels& labels) {
    return mentions({labels.name, labels.type}, {"door", "gate", "block", "wall", "barrier"}) &&
           !mentions(labels, {"key", "switch", "button", "lever"});
}

bool isPortal(const Labels& labels) {
    return mentions(labels, {"portal", "teleport", "teleporter", "warp"});
}

bool canOpenADoor(const Labels& labels) {
    return mentions({labels.name, labels.type}, {"key", "switch", "button", "lever", "plate"});
}

/// A door may lead anywhere, so it is the goal only in a map that has no clearer one.
bool isMereDoor(const Object& exit, const Layer& layer) {
    const auto isVague = [](const Labels& labels) {
        return mentions(labels, {"door", "gate"}) || isPortal(labels);
    };
    const bool isUnlabelled = exit.name.empty() && exit.type.empty();
    return (isVague(exit) || (isUnlabelled && isVague(layer))) && !mentions(exit, {"exit", "goal"});
}

} // namespace

HeldBack::HeldBack(Emitter& emitter, GuessedObjects& guessed, const Roles& roles, Notes& notes)
    : _emitter(emitter), _guessed(guessed), _roles(roles), _notes(notes) {
    for (const Layer& layer : roles.isForeign() ? emitter.map.layers : std::span<const Layer>()) {
        for (const Object& object : layer.objects) {
            for (const auto& [other, itsLayer] : guessed.paths().linksOf(object)) {
                for (const auto& [door, opener] :
                     {std::pair(&object, other), std::pair(other, &object)}) {
                    if (canBeOpened(*door) && canOpenADoor(*opener)) {
                        _openers.emplace(door->id, opener->id);
                        _openerIds.insert(opener->id);
                    }
                }
            }
        }
    }
}

bool HeldBack::takes(const Object& object, Role role, int depth) {
    const bool waits = _roles.isForeign()
                           ? canEndTheGame(role) || role == Role::Coin ||
                                 role == Role::Checkpoint || _openers.contains(object.id) ||
                                 _openerIds.contains(object.id)
                           : canEndTheGame(role) && !_roles.isOverruled(role);
    if (waits) {
        _things.push_back({object, role, &_emitter.layer(), depth, _guessed.rectOf(object)});
    }
    return waits;
}

Prospect HeldBack::add(const LevelObject& player, std::span<const RectF> rooms) {
    const Vec2 start = player.pair("position");
    std::optional<Crossing> crossing;
    if (_roles.isForeign()) {
        addPortals();
        addLocks(crossing.emplace(_emitter.sketch(), rooms, player));
    }
    spareTheStart(start, crossing ? &*crossing : nullptr);
    if (!_roles.isOverruled(Role::Exit)) {
        chooseExits(crossing ? &*crossing : nullptr, rooms);
    }
    const Prospect prospect = crossing ? judge(*crossing) : Prospect{};
    const bool hasExit = std::ranges::count(_things, Role::Exit, &Thing::role) > 0;
    for (Thing& thing : _things) {
        addOne(thing, crossing ? &*crossing : nullptr);
    }
    if (crossing && !hasExit && !_roles.isOverruled(Role::Exit)) {
        addFarEnd(*crossing, start);
    } else if (hasExit && !prospect.isGood()) {
        _notes.add("saw no way to the exit, which may need a power of its own game's; try `solve`, "
                   "and the map properties cogwick.solid, cogwick.scale and cogwick.jumpHeight");
    }
    return prospect;
}

/// One that links to a place leads there, and is no exit.
void HeldBack::addPortals() {
    std::map<std::uint32_t, std::string> names; // By the object's id.
    std::vector<std::pair<Thing*, Paths::Placed>> ways;
    for (Thing& thing : _things) {
        const std::vector<Paths::Placed> links = _guessed.paths().linksOf(thing.object);
        if (thing.role == Role::Exit && isPortal(thing.object) && !links.empty() &&
            thing.object.id != 0 && !_roles.isOverruled(Role::Exit) &&
            names.emplace(thing.object.id, fmt::format("Portal {}", thing.object.id)).second) {
            ways.emplace_back(&thing, links.front());
        }
    }
    const auto portalAt = [&](const RotatedRectF& rect, std::uint32_t id) {
        LevelObject portal = _emitter.blank("Portal");
        standOn(portal, rect.center - Vec2{0, rect.size.y / 2});
        portal.set("name", names.at(id));
        return portal;
    };
    std::set<std::uint32_t> mereEnds;
    for (const auto& [thing, end] : ways) {
        if (names.emplace(end.object->id, fmt::format("Portal {}", end.object->id)).second) {
            _emitter.add(portalAt(_emitter.toWorld.rect(*end.object, *end.layer, _emitter.map),
                                  end.object->id),
                         end.object->place);
            mereEnds.insert(end.object->id);
        }
        LevelObject portal = portalAt(thing->rect, thing->object.id);
        portal.set("target", names.at(end.object->id));
        _emitter.beginLayer(*thing->layer, thing->depth);
        _emitter.addEntity(std::move(portal), thing->object);
        thing->role = Role::None;
        thing->isDone = true;
        _notes.add("took portals that link to a place for ways to get there");
    }
    for (Thing& thing : _things) {
        thing.role = mereEnds.contains(thing.object.id) ? Role::None : thing.role;
    }
}

/// A switch of any kind opens at a touch, as our Key does, since it may hang where no plate could.
/// A door whose openers are all out of reach is only a picture.
void HeldBack::addLocks(const Crossing& crossing) {
    std::map<std::uint32_t, std::vector<std::string>> doorsOf; // Their names, by their opener's id.
    for (const Thing& thing : _things) {
        if (_openerIds.contains(thing.object.id) &&
            crossing.wayTo(RectF::around(thing.rect.center, {0.5F, 0.5F}))) {
            doorsOf[thing.object.id];
        }
    }
    for (Thing& thing : _things) {
        const auto [first, last] = _openers.equal_range(thing.object.id);
        if (first == last ||
            (thing.role == Role::Exit &&
             (_roles.isOverruled(Role::Exit) || !isMereDoor(thing.object, *thing.layer)))) {
            continue;
        }
        thing.role = Role::None;
        LevelObject door = _emitter.blank("Door");
        fitToRect(door, thing.rect);
        const std::string name = _emitter.giveName(door);
        for (auto link = first; link != last; ++link) {
            if (const auto doors = doorsOf.find(link->second);
                doors != doorsOf.end() && (doors->second.empty() || doors->second.back() != name)) {
                doors->second.push_back(name);
                thing.isDone = true;
            }
        }
        if (thing.isDone) {
            _emitter.beginLayer(*thing.layer, thing.depth);
            _emitter.addEntity(std::move(door), thing.object);
        }
    }
    for (Thing& thing : _things) {
        if (const auto doors = doorsOf.find(thing.object.id);
            doors != doorsOf.end() && !doors->second.empty()) {
            LevelObject key = _emitter.blank("Key");
            key.set("position", tidy(thing.rect.center));
            key.set("target", doors->second);
            _emitter.beginLayer(*thing.layer, thing.depth);
            _emitter.addEntity(std::move(key), thing.object);
            thing.role = Role::None;
            thing.isDone = true;
            _notes.add("took doors that are linked with a key or a switch for locked, until that "
                       "is touched");
        }
    }
}

void HeldBack::spareTheStart(Vec2 start, const Crossing* crossing) {
    int tooNearCount = 0;
    for (Thing& thing : _things) {
        const RectF area = thing.rect.bounds();
        if (!canEndTheGame(thing.role) || _roles.isOverruled(thing.role) ||
            !area.grown(safeDistance).contains(start)) {
            continue;
        }
        const bool isBehindAWall =
            crossing != nullptr && crossing->wayTo(area).value_or(0) > 4 * safeDistance;
        if (!isBehindAWall) {
            thing.role = Role::None;
            ++tooNearCount;
        }
    }
    if (tooNearCount > 0) {
        _notes.add(fmt::format("took no exit or enemy within {} m of the start for one (there are "
                               "{}); to overrule it, name them in cogwick.exit or cogwick.enemies",
                               safeDistance, tooNearCount));
    }
}

void HeldBack::chooseExits(const Crossing* crossing, std::span<const RectF> rooms) {
    for (Thing& thing : _things) { // What leads from one room to the next is only on the way.
        const auto isBeside = [&](const RectF& room) {
            return room.grown(2).overlaps(thing.rect.bounds());
        };
        if (thing.role == Role::Exit && mentions(thing.object, {"transition", "door", "gate"}) &&
            std::ranges::count_if(rooms, isBeside) > 1) {
            thing.role = Role::None;
        }
    }
    const auto isDoorToChoose = [](const Thing& thing) {
        return thing.role == Role::Exit && isMereDoor(thing.object, *thing.layer);
    };
    const bool hasClearExit = std::ranges::any_of(_things, [&](const Thing& thing) {
        return thing.role == Role::Exit && !isDoorToChoose(thing);
    });
    // Of several doors, those on the way are only passed through.
    std::optional<RectF> farthest;
    float longest = 0;
    for (const Thing& thing :
         crossing != nullptr && !hasClearExit ? _things : std::span<const Thing>()) {
        if (const float way =
                isDoorToChoose(thing) ? crossing->wayTo(thing.rect.bounds()).value_or(0) : 0;
            way > longest) {
            longest = way;
            farthest = thing.rect.bounds().grown(0.1F); // One door may be of several tiles.
        }
    }
    for (Thing& thing : _things) {
        if (isDoorToChoose(thing) &&
            (hasClearExit || (farthest && !farthest->overlaps(thing.rect.bounds())))) {
            thing.role = Role::None;
        }
    }
}

Prospect HeldBack::judge(const Crossing& crossing) const {
    float coins = 0;
    float coinsReached = 0;
    std::optional<bool> reachesExit;
    for (const Thing& thing : _things) {
        const RectF area = thing.rect.bounds().grown(0.2F);
        if (thing.role == Role::Exit) {
            reachesExit = reachesExit.value_or(false) ||
                          !crossing.covers(area.grown(safeDistance)) || crossing.wayTo(area);
        } else if (thing.role == Role::Coin && crossing.covers(area)) {
            coins += 1;
            coinsReached += crossing.wayTo(area) ? 1.0F : 0.0F;
        }
    }
    return {reachesExit, crossing.shareCrossed(), coins > 0 ? coinsReached / coins : 1};
}

void HeldBack::addOne(Thing& thing, const Crossing* crossing) {
    if (thing.isDone) {
        return;
    }
    _emitter.beginLayer(*thing.layer, thing.depth);
    RotatedRectF& rect = thing.rect;
    if (crossing != nullptr && thing.role == Role::Coin) { // One in a block comes out on top of it.
        constexpr float hover = 0.6F;                      // m
        const float tile = _emitter.toWorld.size(_emitter.map.cell).y;
        const Vec2 surface = thing.object.tile.id == 0
                                 ? crossing->unburied(rect.center, tile).value_or(rect.center)
                                 : rect.center;
        rect.center = surface + Vec2{0, surface != rect.center ? hover : 0};
    } else if (crossing != nullptr &&
               (thing.role == Role::Exit || thing.role == Role::Checkpoint) && rect.angle == 0) {
        // Our lamps stand at the bottom of their area, and a trigger may reach deep into the
        // ground.
        const Vec2 foot = rect.center - Vec2{0, rect.size.y / 2 - 0.3F};
        const float rise = crossing->unburied(foot, rect.size.y - 1).value_or(foot).y - foot.y;
        rect = rise > 0.5F ? RotatedRectF{rect.center + Vec2{0, (rise + 0.3F) / 2},
                                          rect.size - Vec2{0, rise + 0.3F}}
                           : rect;
    }
    if (standsAlone(thing.role) && thing.role != Role::Player && thing.role != Role::Mover) {
        _guessed.addAt(thing.object, thing.role, rect);
    } else {
        _guessed.add(thing.object, thing.role);
    }
}

void HeldBack::addFarEnd(const Crossing& crossing, Vec2 start) {
    const std::optional<Vec2> end = crossing.farEnd();
    if (!end || length(*end - start) < 2 * safeDistance) {
        return;
    }
    LevelObject goal = _emitter.blank("Goal");
    standOn(goal, *end);
    _emitter.add(std::move(goal), _emitter.map.place);
    _notes.add("found no exit, so the goal is at the far end; to overrule it, set the map property "
               "cogwick.exit to a list of layers, classes or names, or to none");
}

} // namespace cogwick::maps
