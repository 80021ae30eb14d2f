#include "cogwick/game/Enemy.h"

#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"

namespace cogwick {
namespace {

constexpr ParticleLook goo{"effects/puff", Color::rgb(0xB02A62), 0.4F, 0.3F, 0.55F, 20};
constexpr Effect defeatEffect{
    .sound = "enemy_defeated",
    .bursts = {Burst{goo, 14, {6, 5}, {0, 5}}, Burst{particles::ring, 1}}};

} // namespace

Enemy::Enemy(PlatformerGameScene& scene, const RigidDef& def) : DynamicObject(scene, def) {
    setLayer(layers::actors);
}

void Enemy::defeat() {
    if (scene().remove(id())) {
        scene().playEffect(defeatEffect, position(), GameEvent::Kind::EnemyDefeated);
    }
}

void Enemy::collision(const Collision& contact) {
    constexpr float leastStompSlant = 0.3F; // Generous: landing on a shoulder counts.

    DynamicObject::collision(contact);
    if (!contact.begin) {
        return;
    }
    Player& player = scene().player();
    if (&contact.other == &player) {

        if (contact.normal.y > leastStompSlant && player.canStomp()) {
            defeat();
            player.stomped();
        } else {
            player.kill();
        }
    } else if (contact.other.def().filter.category == CollisionCategory::Weapon) {
        defeat();
    }
}

} // namespace cogwick
