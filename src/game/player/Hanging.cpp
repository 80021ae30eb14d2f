#include "game/player/Hanging.h"

#include "game/forces/Pushes.h"

#include <algorithm>

namespace cogwick {
namespace {

/// It keeps a little of the cord on each side.
float withinCord(float fromPart, float cordLength) {
    const float end = std::min(0.3F, cordLength / 2); // m
    return std::clamp(fromPart, end, cordLength - end);
}

} // namespace

Hanging::Hanging(PlatformerGameScene& scene, const Cord& cord)
    : Hold(cord.owner().id()), _scene(scene), _player(scene.player()) {
    const Cord::Span span = cord.span().value();
    const Vec2 hands = _player.position() + handsOnCord;
    // The side that will bear it starts taut, so that it doesn't drop.
    const bool isBaseAbove = span.onBase.y >= span.onPart.y;
    _fromPart = withinCord(isBaseAbove ? span.length - length(span.onBase - hands)
                                       : length(span.onPart - hands),
                           span.length);
    _toPart = tieTo(span.ends.part, span.onPart, _fromPart);
    _toBase = tieTo(span.ends.base, span.onBase, span.length - _fromPart);
}

Hanging::~Hanging() {
    _scene.linkage().remove(_toPart);
    _scene.linkage().remove(_toBase);
    if (Cord* held = cord()) {
        held->grip.reset();
    }
}

Cord* Hanging::cord() const {
    const std::vector<Cord*>& cords = _scene.linkage().cords();
    const auto found =
        std::ranges::find(cords, held(), [](const Cord* each) { return each->owner().id(); });
    return found != cords.end() ? *found : nullptr;
}

// As a Rope is made: a spring of no stiffness, with a limit.
LinkId Hanging::tieTo(RigidObject* end, Vec2 point, float length) {
    const JointEnds ends{end, &_player};
    b2DistanceJointDef def = b2DefaultDistanceJointDef();
    ends.anchor(def, point, _player.position() + handsOnCord);
    def.enableSpring = def.enableLimit = def.collideConnected = true;
    def.length = def.maxLength = length;
    return _scene.linkage().add(ends, def);
}

std::optional<std::string_view> Hanging::step(const StepInput& input) {
    constexpr float greatestStrain = 0.5F; // m
    Cord* held = cord();
    const std::optional<Cord::Span> span = held != nullptr ? held->span() : std::nullopt;
    Link* toPart = _scene.linkage().find(_toPart);
    Link* toBase = _scene.linkage().find(_toBase);
    if (!input.held.has(Action::Grab)) {
        return "let go";
    }
    if (!span || toPart == nullptr || toBase == nullptr) {
        return "it is gone";
    }
    if (std::max(toPart->strain(), toBase->strain()) > greatestStrain) {
        return "it was torn away";
    }
    const float pull = std::max(toPart->force(), toBase->force());
    climb(input.vertical(), *span, *toPart, *toBase);
    _fromPart = withinCord(_fromPart, span->length);
    toPart->setLength(_fromPart);
    toBase->setLength(span->length - _fromPart);
    toPart->approachLength(_scene.dt());
    toBase->approachLength(_scene.dt());
    held->grip = Cord::Grip{_fromPart, pull};
    pump(input.horizontal(), span->onBase.y >= span->onPart.y ? span->onBase : span->onPart);
    return std::nullopt;
}

void Hanging::climb(float vertical, const Cord::Span& span, const Link& toPart,
                    const Link& toBase) {
    constexpr float share = 0.6F; // of its speed on a ladder
    const float towardBase = span.onBase.y >= span.onPart.y ? vertical : -vertical;
    if (towardBase != 0 && !(towardBase > 0 ? toBase : toPart).isJammed()) {
        _fromPart += towardBase * share * _player.tuning().climbSpeed * _scene.dt();
    }
}

// Along its arc, and less the higher it is, so that it can't loop the loop.
void Hanging::pump(float horizontal, Vec2 pivot) {
    constexpr float effort = 9; // m/s²
    const Vec2 toPivot = normalized(pivot - (_player.position() + handsOnCord));
    if (horizontal != 0 && toPivot.y > 0 && !_player.onGround()) {
        giveForce(_scene, _player,
                  turnedRight(toPivot) *
                      (horizontal * effort * toPivot.y * toPivot.y * _player.mass()));
    }
}

} // namespace cogwick
