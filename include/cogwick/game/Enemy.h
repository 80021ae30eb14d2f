#pragma once

#include "cogwick/game/DynamicObject.h"

namespace cogwick {

/// Kills the player on touch, and dies to a stomp or a weapon.
class Enemy : public DynamicObject {
public:
    Enemy(PlatformerGameScene& scene, const RigidDef& def);

    void defeat();

    void hitByBlast() override { defeat(); }
    void collision(const Collision& contact) override;
};

} // namespace cogwick
