#include "replay/StepDriver.h"

#include "cogwick/game/Player.h"
#include "game/player/Footing.h"
#include "game/player/Reach.h"

#include <algorithm>
#include <utility>

namespace cogwick {
namespace {

constexpr float closeEnough = 0.15F; // m
constexpr float atRest = 0.2F;       // m/s

float signOf(float value) {
    return std::copysign(1.0F, value);
}

Vec2 velocityOf(const RenderableObject* object) {
    const auto* rigid = dynamic_cast<const RigidObject*>(object);
    return rigid != nullptr ? rigid->velocity() : Vec2{};
}

bool isMoving(Vec2 velocity, std::string_view way) {
    const float along = way == "left" || way == "right" ? velocity.x : velocity.y;
    return way == "not" ? length(velocity) < atRest
                        : (way == "right" || way == "up" ? along : -along) > atRest;
}

std::ptrdiff_t choiceIndex(const FieldValues& values, std::string_view key, std::string_view word) {
    const std::vector<std::string_view>& choices = values.spec(key)->choices;
    return std::ranges::find(choices, word) - choices.begin();
}

std::span<const std::string> wordsIn(const FieldValues& values, std::string_view key) {
    return values.has(key) ? values.get<std::vector<std::string>>(key)
                           : std::span<const std::string>();
}

} // namespace

void StepDriver::begin(const RouteStep& step) {
    _step = &step;
    _attempt = {};
}

StepInput StepDriver::nextInput() {
    const ActionSet held = actions();
    _attempt.seconds += _scene.dt();
    return {held, {static_cast<std::uint16_t>(held.bits & ~std::exchange(_held, held).bits)}};
}

bool StepDriver::hasLostItsObject() const {
    return subject(fields(), "of") == nullptr && !isDone();
}

const RenderableObject* StepDriver::subject(const FieldValues& values, std::string_view key) const {
    return values.has(key) ? _scene.find(values.text(key)) : &_scene.player();
}

Vec2 StepDriver::offsetToTarget() const {
    const auto given = [&](std::string_view key) {
        return fields().has(key) ? fields().number(key) : 0;
    };
    const RenderableObject* origin = fields().has("of") ? subject(fields(), "of") : nullptr;
    return Vec2{given("x"), given("y")} + (origin != nullptr ? origin->rect().center : Vec2{}) -
           _scene.player().position();
}

Vec2 StepDriver::relativeVelocity() const {
    return _scene.player().velocity() -
           (fields().has("of") ? velocityOf(subject(fields(), "of")) : Vec2{});
}

bool StepDriver::isDone() const {
    if (const std::optional<FieldValues>& until = _step->until) {
        return holds(*until);
    }
    const std::string& verb = fields().text("do");
    const Vec2 offset = offsetToTarget();
    const bool grounded = _scene.player().onGround();
    if (verb == "go") {
        return fields().flag("stop") ? grounded && std::abs(offset.x) < 2 * closeEnough &&
                                           std::abs(relativeVelocity().x) < 1
                                     : offset.x * _attempt.heading < 0 || offset.x == 0;
    }
    if (verb == "grab") {
        return _attempt.workedAHandle || isWanted(_scene.player().heldObject());
    }
    if (verb == "throw") {
        return _scene.player().heldObject() == ObjectId::None;
    }
    if (verb == "swing") {
        return offset.x * _attempt.heading < 0;
    }
    if (verb == "swim") {
        return std::abs(offset.x) < 2 * closeEnough &&
               (!fields().has("y") || std::abs(offset.y) < 2 * closeEnough);
    }
    if (verb == "climb") {
        return std::abs(offset.y) < closeEnough;
    }
    if (verb == "scale") {
        return offset.y < 0;
    }
    return verb == "fire" ? _attempt.seconds > 0 && _held.has(Action::Fire)
                          : _attempt.leftTheGround && grounded;
}

bool StepDriver::holds(const FieldValues& condition) const {
    const Player& player = _scene.player();
    const auto atLeast = [&](std::string_view key, float value) {
        return !condition.has(key) || value >= condition.number(key);
    };
    const auto atMost = [&](std::string_view key, float value) {
        return !condition.has(key) || value <= condition.number(key);
    };
    const RenderableObject* object = subject(condition, "object");
    if (!atLeast("seconds", _attempt.seconds + _scene.dt() / 2) ||
        (condition.has("stance") && choiceIndex(condition, "stance", condition.text("stance")) !=
                                        static_cast<std::ptrdiff_t>(player.stance())) ||
        (object == nullptr) != (condition.has("gone") && condition.flag("gone"))) {
        return false;
    }
    if (object == nullptr) {
        return true;
    }
    const Vec2 at = object->rect().center;
    return atMost("leftOf", at.x) && atLeast("rightOf", at.x) && atMost("below", at.y) &&
           atLeast("above", at.y) && atMost("within", length(at - player.position())) &&
           std::ranges::all_of(wordsIn(condition, "moving"), [&](const std::string& way) {
               return isMoving(velocityOf(object), way);
           });
}

ActionSet StepDriver::actions() {
    const std::string& verb = fields().text("do");
    const Vec2 offset = offsetToTarget();
    const bool isFirst = _attempt.seconds == 0;
    _attempt.heading = isFirst ? signOf(offset.x) : _attempt.heading;
    _attempt.leftTheGround = _attempt.leftTheGround || !_scene.player().onGround();

    ActionSet held;
    for (const std::string& key : wordsIn(fields(), "keys")) {
        held.set(static_cast<Action>(choiceIndex(fields(), "keys", key)));
    }
    if (const float side = steering(); side != 0) {
        held.set(side > 0 ? Action::Right : Action::Left);
    }
    held.set(Action::Grab, wantsGrab() || held.has(Action::Grab));
    if (verb == "climb" ||
        (verb == "swim" && fields().has("y") && std::abs(offset.y) > closeEnough)) {
        held.set(offset.y > 0 ? Action::Up : Action::Down);
    } else if (verb == "fire") {
        held.set(Action::Fire, !_held.has(Action::Fire));
    } else if (verb == "jump" || verb == "scale") {
        held.set(Action::Jump, wantsJump());
    }
    if (fields().has("dash") && _attempt.seconds >= fields().number("dash")) {
        held.set(Action::Dash, !std::exchange(_attempt.dashed, true));
    }
    return held;
}

float StepDriver::steering() const {
    const Player& player = _scene.player();
    const std::string& verb = fields().text("do");
    if (!fields().has("x") && !fields().has("of")) {
        return verb == "scale" ? player.facing() : 0; // A wall jump turns it to the other wall.
    }
    const float distance = offsetToTarget().x;
    if (verb == "swing") { // With its motion, as a child does.
        return signOf(std::abs(player.velocity().x) > atRest ? player.velocity().x : distance);
    }
    if (verb == "swim") {
        return std::abs(distance) < closeEnough ? 0 : signOf(distance);
    }
    if ((verb == "go" && !fields().flag("stop")) || verb == "scale" || verb == "fire" ||
        verb == "grab" || verb == "throw") {
        return signOf(distance);
    }
    // Aim the place where it would come to rest, not the place where it is.
    const std::optional<Manifold> ground = player.touchedGround();
    const float braking = player.onGround() ? player.tuning().groundAcceleration *
                                                  (ground ? Footing::gripOn(*ground->other) : 1)
                                            : std::max(player.tuning().airAcceleration, 1.0F);
    const float speed = relativeVelocity().x;
    const float miss = distance - speed * std::abs(speed) / (2 * braking);
    return std::abs(miss) < closeEnough ? 0 : signOf(miss);
}

// It holds on from a grab to a throw, or until it jumps or drops from a rope.
bool StepDriver::wantsGrab() {
    const Player& player = _scene.player();
    const std::string& verb = fields().text("do");
    if (player.heldObject() != ObjectId::None) {
        const bool leavesRope =
            player.stance() == Player::Stance::Hanging && (verb == "jump" || verb == "drift");
        const bool wantsAnother = verb == "grab" && !isWanted(player.heldObject());
        return _held.has(Action::Grab) && verb != "throw" && !leavesRope && !wantsAnother;
    }
    if (verb != "grab" || _held.has(Action::Grab)) {
        return false;
    }
    const Reachable found = findReachable(_scene);
    _attempt.workedAHandle = isWanted(found.object) && found.handle != nullptr;
    return isWanted(found.object);
}

bool StepDriver::isWanted(ObjectId thing) const {
    const RenderableObject* named =
        fields().has("of") && !fields().has("x") ? subject(fields(), "of") : nullptr;
    return named != nullptr ? thing == named->id() : thing != ObjectId::None;
}

// A key that is held already must come up for one step before it can be pressed.
bool StepDriver::wantsJump() const {
    const Player& player = _scene.player();
    if (fields().text("do") == "scale") {
        const bool canKick = player.onGround() || player.stance() == Player::Stance::WallSliding;
        return _held.has(Action::Jump) != canKick;
    }
    if (_attempt.seconds == 0) {
        return !_held.has(Action::Jump);
    }
    return !fields().has("hold") ||
           _attempt.seconds <= std::max(fields().number("hold"), _scene.dt());
}

} // namespace cogwick
