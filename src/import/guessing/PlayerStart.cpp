#include "import/guessing/PlayerStart.h"

#include "core/PlainText.h"
#include "import/guessing/Words.h"
#include "import/map/OwnEntities.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace cogwick::maps {
namespace {

/// The lower, the likelier it is to be the start: our own class, and then by the order of the
/// words. One that has its word only in a property comes after all those.
int rankAsStart(const Object& object) {
    if (object.type == "Player") {
        return -1;
    }
    const Words& words = meaningOf(Role::Player).words;
    const auto rankOf = [&](const Labels& labels) {
        return static_cast<int>(
            std::ranges::find_if(words,
                                 [&](std::string_view word) { return mentions(labels, {word}); }) -
            words.begin());
    };
    const int byName = rankOf({object.name, object.type});
    return byName < std::ssize(words) ? byName : byName + rankOf(object);
}

bool isEntranceDoor(const Object& object) {
    return mentions(object, {"door"}) &&
           mentions({object.name, object.type}, {"entrance", "entry", "main", "start"});
}

} // namespace

PlayerStart::PlayerStart(const Map& map, Roles& roles, LevelBuilder& builder, Notes& notes)
    : _map(map), _isForeign(roles.isForeign()), _problems(builder.problems()), _notes(notes) {
    // A polygon or a line can't be the marker, nor can another of our entities, such as a Sign
    // named "start".
    const auto couldBeMarker = [&](const Object& object) {
        return object.points.empty() &&
               (_isForeign || ownTypeOf(object, builder.schemas()) == nullptr ||
                sameWord(object.type, "Player"));
    };
    for (const Layer& layer : map.layers) {
        for (const Object& object : layer.objects) {
            if (couldBeMarker(object) && roles.ofObject(object, layer) == Role::Player) {
                offer(object, layer);
            } else if (!_marker && isEntranceDoor(object) && isInFirstRoom(object, layer)) {
                _marker = StartMarker{.object = object, .layer = &layer, .isDoor = true};
            }
        }
    }
}

bool PlayerStart::isInFirstRoom(const Object& object, const Layer& layer) const {
    return _map.rooms.empty() ||
           _map.rooms.front().contains(_map.rectOf(object).center + layer.offset);
}

void PlayerStart::offer(const Object& object, const Layer& layer) {
    if (isInFirstRoom(object, layer) &&
        (!_marker || _marker->isDoor || rankAsStart(object) < rankAsStart(_marker->object))) {
        _marker = StartMarker{.object = object, .layer = &layer};
    }
}

Vec2 PlayerStart::placeFeet(const MapToWorld& toWorld, bool isScaleGiven,
                            const Footholds& footholds, const RectF& area) {
    if (!_marker) {
        return feetAnywhere(footholds, area).value_or(area.center());
    }
    const RotatedRectF rect = toWorld.rect(_marker->object, *_marker->layer, _map);
    const Vec2 marked = rect.center - Vec2{0, rect.size.y / 2};
    // A map that was made for Cogwick means exactly what it says, even in mid-air.
    if (!_isForeign && isScaleGiven && _marker->object.type == "Player") {
        return marked;
    }
    if (const std::optional<Vec2> feet = feetNear(marked, footholds, area)) {
        return *feet;
    }
    return feetAnywhere(footholds, area).value_or(marked);
}

std::optional<Vec2> PlayerStart::feetNear(Vec2 marked, const Footholds& footholds,
                                          const RectF& area) {
    constexpr float worthTelling = 2; // m, aside or up. The player would have fallen anyway.
    const std::optional<Vec2> feet = footholds.near(marked, area);
    const Vec2 moved = feet.value_or(marked) - marked;
    if (std::abs(moved.x) > worthTelling || moved.y > worthTelling) {
        _notes.add(
            fmt::format("moved the start {:.0f} m from its marker, to the nearest safe ground; "
                        "if some is missing, set the map property cogwick.solid",
                        length(moved)));
    }
    return feet;
}

std::optional<Vec2> PlayerStart::feetAnywhere(const Footholds& footholds, const RectF& area) {
    _notes.add(fmt::format(
        "{}; to overrule it, add an object of the class Player, or set the map property "
        "cogwick.player to an object's name",
        _marker ? "found no ground near the player's marker, so it starts elsewhere"
                : "found no player's start, and chose a spot to stand on"));
    const std::optional<Vec2> feet = footholds.anywhere(area);
    if (!feet) {
        _problems.warning(_map.place, "found no ground to stand on; set the map property "
                                      "cogwick.solid to the names of the solid layers");
    }
    return feet;
}

} // namespace cogwick::maps
