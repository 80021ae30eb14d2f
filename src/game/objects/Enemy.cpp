#include "cogwick/game/Enemy.h"

#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"
#include "game/art/Decor.h"
#include "game/art/EnemyArt.h"
#include "game/queries/Nearby.h"

namespace cogwick {
namespace {

constexpr float woundGrace = 0.5F; // s: less than the player's bounce, so that each stomp counts

constexpr ParticleLook goo{"effects/puff", Color::rgb(0xB02A62), 0.4F, 0.3F, 0.55F, 20};
constexpr Effect enemyHurtEffect{.sound = "enemy_hurt", .bursts = {Burst{goo, 6, {5, 4}, {0, 4}}}};
constexpr Effect defeatEffect{
    .sound = "enemy_defeated",
    .bursts = {Burst{goo, 14, {6, 5}, {0, 5}}, Burst{particles::ring, 1}}};

} // namespace

Enemy::Enemy(PlatformerGameScene& scene, const RigidDef& def) : Enemy(scene, def, 1) {}

Enemy::Enemy(PlatformerGameScene& scene, const RigidDef& def, int health)
    : DynamicObject(scene, def), _fullHealth(std::max(health, 1)), _healthLeft(_fullHealth) {
    setLayer(layers::actors);
}

void Enemy::takeHit() {
    if (_graceLeft > 0 || _healthLeft == 0) {
        return;
    }
    if (--_healthLeft == 0) {
        ranOutOfHealth();
    } else {
        _graceLeft = woundGrace;
        scene().playEffect(enemyHurtEffect, position());
    }
}

void Enemy::defeat() {
    if (scene().remove(id())) {
        scene().playEffect(defeatEffect, position(), GameEvent::Kind::EnemyDefeated);
    }
}

void Enemy::collision(const Collision& contact) {
    DynamicObject::collision(contact);
    if (!contact.begin) {
        return;
    }
    if (&contact.other == &scene().player()) {
        touchPlayer(contact.normal);
    } else if (contact.other.def().filter.category == CollisionCategory::Weapon ||
               isHitHardByThrow(contact)) {
        takeHit();
    }
}

void Enemy::touchPlayer(Vec2 normal) {
    constexpr float leastStompSlant = 0.3F; // Generous: landing on a shoulder counts.
    Player& player = scene().player();
    if (normal.y > leastStompSlant && player.canStomp()) {
        takeHit();
        player.stomped();
    } else if (_graceLeft <= 0) {
        player.kill();
    }
}

bool Enemy::isHitHardByThrow(const Collision& contact) const {
    constexpr float leastHarmfulThrow = 8; // m/s
    const auto* thing = dynamic_cast<const DynamicObject*>(&contact.other);
    return thing != nullptr && thing->isThrown() && closingSpeed(contact) > leastHarmfulThrow;
}

void Enemy::update(float dt) {
    DynamicObject::update(dt);
    if (_graceLeft <= 0) {
        return;
    }
    _graceLeft = std::max(_graceLeft - dt, 0.0F);
    if (_graceLeft > 0) {
        return;
    }
    // A touch that began in the grace was let pass, and won't begin again.
    for (const Manifold& manifold : manifoldsOf(*this)) {
        if (manifold.other == &scene().player()) {
            return touchPlayer(manifold.normal);
        }
    }
}

// The wings and glows of a large one reach further than usual.
RectF Enemy::drawBounds() const {
    return DynamicObject::drawBounds().grown(std::max(rect().size.x, rect().size.y));
}

Color Enemy::woundTint() const {
    constexpr float blinkPeriod = 0.18F; // s
    return Color{}.faded(std::fmod(_graceLeft, blinkPeriod) > blinkPeriod / 2 ? 0.45F : 1);
}

void Enemy::drawWounds(DrawList& list, const RotatedRectF& pose) const {
    constexpr float headroom = 0.45F; // m
    if (_graceLeft > 0) {
        drawGlow(list, pose.center, std::max(pose.size.x, pose.size.y),
                 Color{}.faded(_graceLeft / woundGrace));
    }
    drawHealth(list, pose.center + Vec2{0, pose.size.y / 2 + headroom}, _healthLeft, _fullHealth);
}

void Enemy::describe(StateVisitor& visitor) const {
    DynamicObject::describe(visitor);
    if (_fullHealth > 1) { // Only then, so that older recordings keep their hashes.
        visitor.count("health", _healthLeft);
        visitor.number("grace", _graceLeft);
    }
}

} // namespace cogwick
