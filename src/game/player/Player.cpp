#include "cogwick/game/Player.h"

#include "cogwick/game/PlatformerGameScene.h"
#include "game/art/Decor.h"
#include "game/entities/Fire.h"
#include "game/player/HeroAnimation.h"
#include "game/player/HeroDeath.h"
#include "game/player/PlayerController.h"
#include "game/player/Prospects.h"
#include "game/queries/Clearance.h"
#include "game/queries/Nearby.h"
#include "game/scene/Respawn.h"

#include "core/Naming.h"
#include "game/player/Crushing.h"
#include "game/player/Explain.h"
#include "game/player/HeroEffects.h"
#include <algorithm>
#include <fmt/format.h>

namespace cogwick {
namespace {

RigidDef playerDef(Vec2 position, const PlayerTuning& tuning) {
    return {.rect = {position, Player::size},
            .filter = {CollisionCategory::Player},
            // Friction would hold it to walls. The controller supplies the grip instead.
            .material = {.substance = Substance::Metal, .friction = 0, .density = 1.5F},
            .gravityScale = tuning.gravityScale,
            .fixedRotation = true,
            .canSleep = false};
}

std::string touchOf(const Object* killer) {
    return killer != nullptr ? "touched " + nameAndType(*killer) : "was killed by the program";
}

} // namespace

Player::Player(PlatformerGameScene& scene, Vec2 position, const PlayerTuning& tuning)
    : DynamicObject(scene, playerDef(position, tuning)), _tuning(tuning),
      _controller(std::make_unique<PlayerController>(scene, *this, _tuning)),
      _animation(std::make_unique<HeroAnimation>()) {
    addCapsule();
    setLayer(layers::actors);
}

Player::~Player() = default;

bool Player::setTuning(std::string_view key, float value) {
    const auto row = std::ranges::find(tuningTable(), key, &TuningRow::key);
    if (row == tuningTable().end() || !(value >= static_cast<float>(row->range.min) &&
                                        value <= static_cast<float>(row->range.max))) {
        return false;
    }
    _tuning.*row->value = scene().progress().tuning[row->key] = value;
    return true;
}

Player::Stance Player::stance() const {
    return _controller->stance();
}
float Player::facing() const {
    return _controller->facing();
}
ObjectId Player::heldObject() const {
    const Hold* hold = _controller->hands().hold();
    return hold != nullptr ? hold->held() : ObjectId::None;
}

RigidObject* Player::load() const {
    return _controller->hands().are(Hold::Kind::Carrying) ? scene().find<RigidObject>(heldObject())
                                                          : nullptr;
}

void Player::soaked(const Soaking& soaking) {
    _controller->swimming().soak(soaking);
}

bool Player::onGround() const {
    return !freezed() && _controller->footing().onGround();
}
bool Player::dropsThroughPlatforms() const {
    return _controller->dropsThroughPlatforms();
}

bool Player::passesThroughGround() const {
    return _controller->ladder().isInPassage();
}

std::string Player::flaw(bool isTargeted) const {
    if (freezed()) {
        return DynamicObject::flaw(isTargeted);
    }
    if (isInside(scene(), *this, position(), isGround)) {
        return "starts deep in the ground; put its position 0.8 above the surface";
    }
    const Vec2 fall = normalized(scene().gravity()) * length(scene().level().bounds.size());
    const std::optional<Obstruction> below =
        firstInTheWay(scene(), *this, position(), fall, endsAFall);
    if (!below && scene().gravity().y != 0) {
        return scene().gravity().y < 0 ? "has nothing under it, and will fall out of the level"
                                       : "will fall out of the top of the level; y is up, so "
                                         "gravity's should be negative";
    }
    return below && !isSolid(*below->object) && !below->object->isSafe()
               ? fmt::format("will land on {} as the level starts", below->object->type())
               : "";
}

void Player::kill() {
    killBy(scene().stepLog().actor);
}

void Player::killBy(const Object* killer) {
    if (!scene().progress().invulnerable && _shelterLeft <= 0) {
        constexpr float carriedOff = 1.5F; // m
        if (length(position() - _shelterPlace) > carriedOff) {
            dieOfItsPlace(touchOf(killer));
        } else {
            dieOf(touchOf(killer));
        }
    }
}

void Player::shelter(float seconds) {
    _shelterLeft = seconds;
    _shelterPlace = position();
}

void Player::wearShelter(float dt) {
    constexpr float shelterRadius = 1; // m
    if (_shelterLeft <= 0) {
        return;
    }
    const bool walksOff =
        scene().input().held != ActionSet{} && length(position() - _shelterPlace) > shelterRadius;
    _shelterLeft = walksOff ? 0 : _shelterLeft - dt;
    // An enemy hurts as it begins to touch, and that may have been let pass.
    for (const Manifold& manifold : manifoldsOf(*this)) {
        if (manifold.other->def().filter.category == CollisionCategory::Enemy) {
            return killBy(manifold.other);
        }
    }
}

void Player::leftTheWorld() {
    const RectF& bounds = scene().level().bounds;
    const Vec2 at = position();
    dieOfItsPlace(at.y < bounds.min.y   ? "fell out of the bottom of the level"
                  : at.y > bounds.max.y ? "left by the top of the level"
                                        : "left by the side of the level");
}

/// Crushed, or carried off to its death. If that was all that it did in this life, every life from
/// this checkpoint would end the same way.
void Player::dieOfItsPlace(std::string_view cause) {
    constexpr float soon = 5; // s
    if (!_dead && !_hasActed && age() < soon && scene().progress().deaths > 0) {
        abandonCheckpoint(scene().progress());
    }
    dieOf(cause);
}

void Player::die() {
    const Object* actor = scene().stepLog().actor;
    dieOf(actor != nullptr ? "was killed by " + nameAndType(*actor) : touchOf(nullptr));
}

void Player::dieOf(std::string_view cause) {
    if (_dead || scene().progress().finished()) {
        return;
    }
    _dead = true;
    _causeOfDeath = cause;
    scene().stepLog().newDecision().append("died: ").append(cause);
    _deathStep = scene().stepCount();
    setFreezed(true);
    postHeroEvent(scene(), {GameEvent::Kind::PlayerDied, position()});
    scene().playerDied();
}

void Player::setFreezed(bool freezed) {
    if (freezed) {
        _controller->hands().letGo(_dead ? "the hero died" : "the hero was frozen");
    }
    DynamicObject::setFreezed(freezed || _dead);
}

void Player::bounce(Vec2 velocity) {
    setVelocity(velocity);
    _controller->launched();
    _controller->refillDash();
}

void Player::stomped() {
    constexpr float grace = 0.05F; // s
    bounce({velocityBeforeStep().x, _tuning.stompBounceSpeed});
    _justStomped = true;
    scheduler().after(grace, [this] { _justStomped = false; });
}

bool Player::canStomp() const {
    return _justStomped || (!onGround() && velocityBeforeStep().y < 0);
}

void Player::disturbed(Disturbance kind, Vec2 amount) {
    if (kind == Disturbance::Force) {
        _controller->pushed(amount);
    } else if (kind == Disturbance::Teleport) {
        _hasActed = _hasActed || age() > 0; // It is no longer where the checkpoint put it.
        _controller->teleported();
    } else if (length(amount) > mass() * Footing::takeOffSpeed) {
        _controller->launched();
    }
}

void Player::updatePhysicsControls(float dt) {
    _hasActed = _hasActed || scene().input().held != ActionSet{};
    _controller->step(scene().input(), dt);
    DynamicObject::updatePhysicsControls(dt);
    if (stance() == Stance::Dashing) { // Fast from its first step, before its velocity shows it.
        b2Body_SetBullet(bodyId(), true);
    }
    if (scene().input().pressed.has(Action::Fire) && _canFire) {
        fire();
    }
}

void Player::fire() {
    if (_controller->swimming().isWet()) {
        return explain(scene(), "fire refused: wet");
    }
    _canFire = false;
    scheduler().after(_tuning.fireCooldown, [this] { _canFire = true; });
    _animation->fired();
    scene().spawn([this] {
        // It starts within the capsule, so never in or beyond a wall.
        const Vec2 hand = position() + Vec2{facing() * 0.2F, -0.15F};
        scene().add<Fire>(hand, facing());
        postHeroEvent(scene(), {GameEvent::Kind::Fired, hand, {facing(), 0}});
    });
}

void Player::collision(const Collision& contact) {
    DynamicObject::collision(contact);
    if (contact.begin) {
        _controller->touched(contact.other, contact.normal);
    }
}

void Player::update(float dt) {
    DynamicObject::update(dt);
    _controller->afterStep();
    const Vec2 overGround = velocity() - _controller->footing().groundVelocity();
    const Hold* hold = _controller->hands().hold();
    _animation->setHold(hold != nullptr ? std::optional(hold->kind()) : std::nullopt);
    if (const auto beat = _animation->update(stance(), overGround, dt)) {
        _controller->announce(*beat, {facing(), 0});
    }
    // Its own load gets time to slip off.
    if (const std::optional<Crush> crush = findCrush(*this);
        crush && !_controller->hands().haveHeld(crush->pusher->id())) {
        dieOfItsPlace(fmt::format("crushed by {} against {}", nameAndType(*crush->pusher),
                                  nameAndType(*crush->anvil)));
    }
    // With no gravity, nothing would ever bring it back.
    if (scene().gravity().y == 0 && position().y > scene().level().bounds.max.y &&
        velocity().y > 0) {
        dieOf("drifted out of the top of the level, with no gravity to bring it back");
    }
    wearShelter(dt);
}

void Player::draw(DrawList& list, const RotatedRectF& pose) const {
    if (_dead) {
        drawHeroDying(list, pose.center, facing(),
                      static_cast<float>(scene().stepCount() - _deathStep) * scene().dt());
    } else {
        if (_shelterLeft > 0) {
            constexpr Color halo = Color::rgb(0xB4E6FF);
            const float pulse = 0.75F + 0.25F * std::sin(14 * age());
            drawGlow(list, pose.center, 1.7F, halo.faded(pulse * std::min(2 * _shelterLeft, 0.9F)));
        }
        _animation->draw(list, pose.center, facing(), age());
        _controller->hands().drawMark(list, age());
    }
}

void Player::describe(StateVisitor& visitor) const {
    DynamicObject::describe(visitor);
    visitor.flag("dead", _dead);
    visitor.flag("can fire", _canFire);
    _controller->describe(visitor);
}

} // namespace cogwick
