#include "cogwick/game/Enemy.h"

#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"

namespace cogwick {

Enemy::Enemy(PlatformerGameScene& scene, const RigidDef& def) : DynamicObject(scene, def) {
    setLayer(layers::actors);
}

void Enemy::defeat() {
    if (scene().remove(id())) {
        scene().gameEvents().post({GameEvent::Kind::EnemyDefeated, position()});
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
