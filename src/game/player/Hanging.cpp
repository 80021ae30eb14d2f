#include "game/player/Hanging.h"

#include "game/forces/Pushes.h"

#include "game/queries/Clearance.h"
#include "game/queries/Nearby.h"
#include <algorithm>

namespace cogwick {
namespace {

/// It keeps a little of the cord on each side.
float withinCord(float fromPart, float cordLength) {
    const float end = std::min(0.3F, cordLength / 2); // m
    return std::clamp(fromPart, end, cordLength - end);
}

/// How deep the hero is in firm things on that side of it; with no side, on any.
float depthInWalls(const Player& player, Vec2 side = {}) {
    float deepest = std::numeric_limits<float>::lowest();
    for (const Manifold& manifold : manifoldsOf(player)) {
        if (isFirm(*manifold.other) && (side == Vec2{} || dot(manifold.normal, side) > 0.7F)) {
            deepest = std::max(deepest, manifold.penetration);
        }
    }
    return deepest;
}

/// What hangs free at the end of a taut cord below the hero, if anything does.
RigidObject* bobOf(const Cord::Span& span) {
    const bool hangs =
        span.onBase.y > span.onPart.y && length(span.onBase - span.onPart) > 0.8F * span.length;
    return hangs && span.ends.part->isDynamic() && manifoldsOf(*span.ends.part).empty()
               ? span.ends.part
               : nullptr;
}

/// A body's motion about the top of a cord.
struct Orbit {
    Orbit(const RigidObject& body, Vec2 point, const Cord::Span& span)
        : tangent(turnedLeft(point - span.onBase)), inertia(body.mass() * dot(tangent, tangent)) {
        const Vec2 pivotVelocity = span.ends.base != nullptr ? span.ends.base->velocity() : Vec2{};
        spin =
            dot(body.velocity() - pivotVelocity, tangent) / std::max(dot(tangent, tangent), 0.01F);
    }

    Vec2 tangent; ///< As long as the radius.
    float inertia;
    float spin = 0; ///< Radians a second.
};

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
    // It sweeps a bob along, with no loss of energy. A true collision would all but stop it.
    if (RigidObject* bob = bobOf(span)) {
        const Orbit own(_player, hands, span);
        const Orbit below(*bob, span.onPart, span);
        const float spin = below.spin + (own.spin - below.spin) *
                                            std::sqrt(own.inertia / (own.inertia + below.inertia));
        giveImpulse(_scene, _player, own.tangent * ((spin - own.spin) * _player.mass()));
        giveImpulse(_scene, *bob, below.tangent * ((spin - below.spin) * bob->mass()));
    }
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
    constexpr float deepestInWall = 0.07F; // m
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
    // On Box2D 3.1 a joint is stronger than a contact.
    if (std::max(toPart->strain(), toBase->strain()) > greatestStrain ||
        depthInWalls(_player) > deepestInWall) {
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
    pump(input.horizontal(), *span);
    steady(*span);
    return std::nullopt;
}

void Hanging::climb(float vertical, const Cord::Span& span, const Link& toPart,
                    const Link& toBase) {
    constexpr float share = 0.6F; // of its speed on a ladder
    const float towardBase = span.onBase.y >= span.onPart.y ? vertical : -vertical;
    const Vec2 way = normalized(span.onBase - span.onPart) * towardBase;
    if (towardBase != 0 && !(towardBase > 0 ? toBase : toPart).isJammed() &&
        depthInWalls(_player, way) < 0) {
        _fromPart += towardBase * share * _player.tuning().climbSpeed * _scene.dt();
    }
}

// Along its arc, and less the higher it is, so that it can't loop the loop.
void Hanging::pump(float horizontal, const Cord::Span& span) {
    constexpr float effort = 0.18F;   // of its weight
    constexpr float heaviestBob = 20; // kg: it moves a heavier one less
    const Vec2 pivot = span.onBase.y >= span.onPart.y ? span.onBase : span.onPart;
    const Vec2 toPivot = normalized(pivot - (_player.position() + handsOnCord));
    if (horizontal == 0 || toPivot.y <= 0 || _player.onGround()) {
        return;
    }
    const Vec2 acceleration = turnedRight(toPivot) * (horizontal * effort * toPivot.y * toPivot.y *
                                                      length(_scene.gravity()));
    giveForce(_scene, _player, acceleration * (_player.mass() * _player.tuning().gravityScale));
    if (const RigidObject* bob = bobOf(span)) {
        giveForce(_scene, *bob, acceleration * std::min(bob->mass(), heaviestBob));
    }
}

// Or it would twang on the cord, as on a plucked string. This keeps their angular momentum.
void Hanging::steady(const Cord::Span& span) {
    constexpr float rate = 25; // 1/s
    const RigidObject* bob = bobOf(span);
    if (bob == nullptr || _player.onGround()) {
        return;
    }
    const Orbit own(_player, _player.position() + handsOnCord, span);
    const Orbit below(*bob, span.onPart, span);
    const float gain = (below.spin - own.spin) * std::min(rate, 0.5F / _scene.dt()) /
                       (own.inertia + below.inertia);
    giveForce(_scene, _player, own.tangent * (gain * below.inertia * _player.mass()));
    giveForce(_scene, *bob, below.tangent * (-gain * own.inertia * bob->mass()));
}

} // namespace cogwick
