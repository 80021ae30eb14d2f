#include "game/player/Hands.h"

#include "game/player/Carrying.h"
#include "game/player/Explain.h"
#include "game/player/Hanging.h"
#include "game/player/Hauling.h"
#include "game/player/Reach.h"

namespace cogwick {
namespace {

constexpr float pressMemory = 0.15F; // s
constexpr float regrabPause = 0.5F;  // s

constexpr Effect grabEffect{.sound = "grab"};
constexpr Effect catchEffect{.sound = "rope_catch", .bursts = {Burst{particles::scuff, 4, {2, 2}}}};

} // namespace

void Hands::reach(const StepInput& input) {
    const bool isPressed = input.pressed.has(Action::Grab);
    _pressLeft = isPressed ? pressMemory : std::max(_pressLeft - _scene.dt(), 0.0F);
    _pauseLeft = isPressed ? 0 : std::max(_pauseLeft - _scene.dt(), 0.0F);
    _isSpent = _isSpent && !isPressed && input.held.has(Action::Grab);
    const bool isHeld = input.held.has(Action::Grab) && !_isSpent;
    if (_hold || (!isHeld && _pressLeft == 0)) {
        return;
    }
    const Reachable found =
        findReachable(_scene, {.object = _pauseLeft > 0 ? _lastHeld : ObjectId::None,
                               .handles = _pressLeft == 0});
    if (found.handle != nullptr) {
        found.handle->work();
        explain(_scene, "worked {}", _scene.find(found.object)->label());
        _pressLeft = 0;
        _isSpent = true;
    } else if (found.cord != nullptr && isHeld) {
        _hold = std::make_unique<Hanging>(_scene, *found.cord);
        _scene.playEffect(catchEffect, found.markPlace);
        explain(_scene, "caught {}", found.cord->owner().label());
    } else if (found.body != nullptr && isHeld) {
        if (canLift(_scene, *found.body)) {
            _hold = std::make_unique<Carrying>(_scene, _footing, *found.body);
            explain(_scene, "lifted {}", found.body->label());
        } else {
            _hold = std::make_unique<Hauling>(_scene, _footing, *found.body);
            const float limit = _scene.player().tuning().carryMass;
            explain(_scene, "took hold of {} to pull it: {:.1f} kg, {}", found.body->label(),
                    found.body->mass(),
                    found.body->mass() > limit ? "too heavy to lift"
                                               : "but joined, too large, or no room to lift");
        }
        _scene.playEffect(grabEffect, found.markPlace);
    } else if (isPressed && found.refused != nullptr) {
        explain(_scene, "grab refused: {} {}", found.refused->label(), found.whyRefused);
    } else if (isPressed) {
        explain(_scene, "grab refused: nothing loose within {:.2f} m",
                _scene.player().tuning().grabReach);
    }
}

std::optional<Hold::Kind> Hands::work(const StepInput& input) {
    const std::optional<std::string_view> end = _hold ? _hold->step(input) : std::nullopt;
    if (!end) {
        return std::nullopt;
    }
    const Hold::Kind kind = _hold->kind();
    letGo(*end);
    return kind;
}

void Hands::letGo(std::string_view why) {
    if (_hold) {
        const Object* thing = _scene.find(_hold->held());
        explain(_scene, "released {}: {}", thing != nullptr ? thing->label() : "its hold", why);
        _lastHeld = _hold->held();
        _pauseLeft = regrabPause;
        _hold.reset();
    }
}

void Hands::teleported() {
    if (_hold && !_hold->followTeleport()) {
        letGo("the hero was teleported");
    }
}

void Hands::drawMark(DrawList& list, float time) const {
    if (const Reachable found = _hold ? Reachable{} : findReachable(_scene);
        found.cord != nullptr || found.body != nullptr) {
        list.add(Sprite{"ui/grab_mark",
                        {found.markPlace + Vec2{0, 0.04F * std::sin(5 * time)}, {0.5F, 0.5F}},
                        Color{}.faded(0.9F)});
    }
}

void Hands::describe(StateVisitor& visitor) const {
    if (_hold) {
        visitor.count("holding", static_cast<std::int64_t>(_hold->held()));
        _hold->describe(visitor);
    }
    if (_pressLeft > 0 || _pauseLeft > 0) {
        visitor.number("grab remembered for", _pressLeft);
        visitor.number("grab paused for", _pauseLeft);
    }
}

} // namespace cogwick
