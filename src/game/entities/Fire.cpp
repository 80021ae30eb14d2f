#include "game/entities/Fire.h"

#include "cogwick/game/PlatformerGameScene.h"
#include "game/art/Decor.h"
#include "game/elements/Flames.h"

namespace cogwick {
namespace {

constexpr float fireRadius = 0.16F;  // m
constexpr float fireSpeed = 28;      // m/s: faster than a dash
constexpr float fireLifetime = 0.6F; // s: about to the edge of the view

constexpr Effect goingOutEffect{.sound = "fire_out",
                                .bursts = {Burst{particles::ember, 8, {5, 5}}}};

} // namespace

Fire::Fire(PlatformerGameScene& scene, Vec2 position, float direction)
    : DynamicObject(scene, {.rect = {position, Vec2{2, 2} * fireRadius},
                            .filter = {CollisionCategory::Weapon},
                            .material = {.density = 0.5F},
                            .velocity = {direction * fireSpeed, 0},
                            .gravityScale = 0,
                            .fixedRotation = true,
                            .bullet = true}) {
    addCircle(fireRadius);
    setLayer(layers::actors);
    scheduler().after(fireLifetime, [this] { goOut(); });
}

void Fire::collision(const Collision& contact) {
    DynamicObject::collision(contact);
    if (contact.begin) {
        scene().flames().touch(contact.other, position());
        goOut();
    }
}

void Fire::soaked(const Soaking& /*soaking*/) {
    if (scene().remove(id())) {
        scene().playEffect(Flames::steamEffect, position(), GameEvent::Kind::FireWentOut);
    }
}

void Fire::update(float dt) {
    DynamicObject::update(dt);
    scene().flames().brush(previousObb().center, position());
}

void Fire::goOut() {
    if (scene().remove(id())) {
        scene().playEffect(goingOutEffect, position(), GameEvent::Kind::FireWentOut);
    }
}

void Fire::draw(DrawList& list, const RotatedRectF& pose) const {
    const float direction = std::copysign(1.0F, def().velocity.x);
    drawGlow(list, pose.center, 1.1F, lampLight.faded(0.6F));
    list.add(Sprite{"entities/fire",
                    {pose.center - Vec2{0.2F * direction, 0}, {0.8F, 0.4F}},
                    {},
                    {direction, 1 + 0.15F * std::sin(60 * age())}});
}

} // namespace cogwick
