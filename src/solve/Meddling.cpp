// The members of Improviser that act on things, and not only get about.

#include "game/joints/Cord.h"
#include "game/joints/Linkage.h"
#include "game/player/Reach.h"
#include "solve/Cutoff.h"
#include "solve/Improviser.h"

#include <algorithm>

namespace cogwick::solve {

Moves Improviser::meddle(const FloorEnd& left, const FloorEnd& right) {
    const bool isKeen = _whim.urge == Whim::Urge::Meddle || _whim.urge == Whim::Urge::Errand;
    if (_player.heldObject() != ObjectId::None) {
        return deliver();
    }
    if (_lookout.target() != nullptr && _random.chance(isKeen ? 0.3F : 0.15F)) {
        return shoot();
    }
    const float first = anySide();
    for (const float side : {first, -first}) {
        const RigidObject* thing = (side > 0 ? right : left).obstacle;
        const bool isWanted = thing == _errand.weight && _whim.urge == Whim::Urge::Errand;
        if (thing != nullptr && isLoose(*thing) &&
            _random.chance(isWanted ? 0.8F
                           : isKeen ? 0.5F
                                    : 0.15F)) {
            return handle(*thing);
        }
    }
    return _random.chance(0.3F) ? catchCord(left, right) : Moves{};
}

Moves Improviser::shoot() {
    const Vec2 offset = _lookout.target()->rect().center - here();
    const Move shot{.verb = Verb::Fire, .x = tenths(here().x + sideOf(offset.x) * 10)};
    if (!_player.onGround()) {
        return {shot};
    }
    if (offset.y > 0.8F && _random.chance(0.7F)) {
        return {{.verb = Verb::Jump, .seconds = _random.between(0.05F, 0.35F)},
                shot,
                {.verb = Verb::Drift}};
    }
    return {shot, pause(0.3F, 2.5F)};
}

Moves Improviser::handle(const RigidObject& thing) {
    const Vec2 at = thing.position();
    const float side = sideOf(at.x - here().x);
    const float gap = (thing.obb().bounds().size().x + Player::size.x) / 2;
    const bool isForErrand = &thing == _errand.weight;
    const float toPlate = isForErrand ? _errand.source->position().x - at.x : 0;
    if (_random.chance(isForErrand && toPlate * side > 0 ? 0.25F : 0.45F)) {
        const NamedIndex named = namedIndexOf(thing);
        return {{.verb = Verb::Grab,
                 .x = named ? std::nullopt : std::optional(tenths(at.x)),
                 .of = named},
                pause(0.4F, 0.5F)};
    }
    const float distance = toPlate * side > 0 && _random.chance(0.6F)
                               ? toPlate * side + _random.between(-1, 0.2F)
                               : _random.between(0.5F, 7);
    Move push{.verb = Verb::Go, .x = tenths(at.x + side * (distance - gap)), .seconds = 8};
    push.keys.set(Action::Run, _random.chance(0.3F));
    return _random.chance(0.5F) ? Moves{push, pause(0.3F, 3)} : Moves{push};
}

Moves Improviser::deliver() {
    const RigidObject* load = _player.load();
    const Move letGo{.verb = Verb::Throw};
    const Vec2 toPlate =
        _errand.weight != nullptr ? _errand.source->position() - here() : Vec2{99, 99};
    const float side = sideOf(toPlate.x);
    const bool isAtPlate = std::abs(toPlate.y) < 1.5F && std::abs(toPlate.x) < 8;
    if (load == nullptr) { // It can only pull or push that.
        const RenderableObject* thing = _scene.find(_player.heldObject());
        const float travel = isAtPlate && thing != nullptr
                                 ? toPlate.x + here().x - thing->rect().center.x
                                 : _random.between(-6, 6);
        return {{.verb = Verb::Go, .x = tenths(here().x + travel), .seconds = 4}, letGo};
    }
    if (isAtPlate && _random.chance(0.7F)) {
        return {
            {.verb = Verb::Go, .x = tenths(here().x + toPlate.x - side * _random.between(1, 1.5F))},
            pause(0.2F, 0.3F),
            holding(Action::Down, letGo),
            pause(0.3F, 1)};
    }
    if (!_random.chance(_errand.weight == load ? 0.15F : 0.35F)) {
        return {};
    }
    if (_random.chance(0.4F)) {
        return {holding(Action::Down, letGo)};
    }
    const Move hurl{.verb = Verb::Throw,
                    .x = tenths(here().x + 10 * (length(toPlate) < 20 ? side : anySide()))};
    Moves plan{
        walk(here().x + sideOf(static_cast<float>(*hurl.x) - here().x) * _random.between(0.3F, 2))};
    if (_random.chance(0.4F)) {
        plan.push_back({.verb = Verb::Jump, .x = hurl.x, .seconds = _random.between(0.05F, 0.35F)});
    }
    plan.push_back(_random.chance(0.3F) ? holding(Action::Up, hurl) : hurl);
    plan.push_back(pause(0.8F, 2));
    return plan;
}

Moves Improviser::use(const Spot& spot) {
    const RigidObject& object = *spot.object;
    const bool isLevel = std::abs(spot.place.y - here().y) < 1.2F;
    const Move approach{.verb = Verb::Go, .x = tenths(spot.place.x), .stop = true};
    if (dynamic_cast<const Handle*>(&object) != nullptr && isLevel) {
        const NamedIndex named = namedIndexOf(object);
        return named ? Moves{{.verb = Verb::Grab, .of = named}}
                     : Moves{approach, {.verb = Verb::Grab, .seconds = 0.2F}};
    }
    if (!object.def().climbable) {
        return {};
    }
    const RectF ladder = object.obb().bounds();
    const Vec2 top{spot.place.x, ladder.max.y + Player::size.y / 2};
    const Vec2 bottom{spot.place.x, ladder.min.y + Player::size.y / 2};
    const bool goesUp = here().y < bottom.y + 1 || (here().y < top.y - 1 && _random.chance(0.6F));
    const Move climb{.verb = Verb::Climb, .y = tenths(goesUp ? top.y : bottom.y), .seconds = 8};
    if (isLevel && _random.chance(0.7F)) {
        return {approach, climb};
    }
    Move jump = holding(Action::Up, leap(Verb::Jump, here(), spot));
    jump.until = Until{Until::Kind::Stance, static_cast<double>(Player::Stance::Climbing)};
    return {jump, climb};
}

Moves Improviser::catchCord(const FloorEnd& left, const FloorEnd& right) {
    constexpr float longestCatch = 8; // m
    std::vector<Vec2> places;
    for (const Cord* cord : _scene.linkage().cords()) {
        if (const std::optional<Cord::Span> span = cord->span()) {
            const Vec2 place = span->pointAt(span->shareNearest(here() + Vec2{0, 2}));
            if (place.x > left.place.x - longestCatch && place.x < right.place.x + longestCatch &&
                std::abs(place.y - here().y) < 5) {
                places.push_back(place);
            }
        }
    }
    if (places.empty()) {
        return {};
    }
    const float x = places[_random.below(places.size())].x;
    const float side = sideOf(x - here().x);
    const float takeOff =
        side * std::min(side * x - _random.between(2, 6), side * (side > 0 ? right : left).place.x);
    const Move jump =
        holding(Action::Run,
                holding(Action::Jump, {.verb = Verb::Grab, .x = tenths(x + side), .seconds = 1}));
    return (takeOff - here().x) * side > 0.3F ? Moves{walk(takeOff), jump} : Moves{jump};
}

Moves Improviser::onCord() {
    const float side =
        _random.chance(0.3F)
            ? anySide()
            : sideOf(remoteness(here() - Vec2{3, 0}) - remoteness(here() + Vec2{3, 0}));
    if (_random.chance(0.25F)) {
        return {{.verb = Verb::Climb, .y = tenths(here().y + _random.between(-3, 6))}};
    }
    const Move swing{
        .verb = Verb::Swing, .x = tenths(here().x + side * _random.between(0.5F, 5)), .seconds = 5};
    const Spot beyond{here() + Vec2{side * _random.between(6, 16), 0}, &_player};
    const std::optional<Spot> spot = chooseIn(RectF::around(beyond.place, {16, 12}));
    const Move jump = leap(Verb::Jump, here(), spot.value_or(beyond));
    if (_random.chance(0.3F)) { // To the next one.
        return {
            swing,
            {.verb = Verb::Jump, .x = tenths(beyond.place.x), .keys = jump.keys, .seconds = 0.2F},
            {.verb = Verb::Grab,
             .x = tenths(beyond.place.x + side * 5),
             .keys = holding(Action::Jump, jump).keys,
             .seconds = 1}};
    }
    return _random.chance(0.75F) ? Moves{swing, jump} : Moves{jump};
}

} // namespace cogwick::solve
