#pragma once

#include "cogwick/game/DynamicObject.h"

namespace cogwick {

/// Kills the player on touch. A stomp, a weapon, a blast or a thrown thing takes one of its health.
class Enemy : public DynamicObject {
public:
    /// With a health of one.
    Enemy(PlatformerGameScene& scene, const RigidDef& def);
    Enemy(PlatformerGameScene& scene, const RigidDef& def, int health);

    /// Takes one of its health. If any is left, it flashes for a moment, in which it neither takes
    /// nor does harm.
    void takeHit();
    /// At once, whatever its health.
    void defeat();

    void hitByBlast() override { takeHit(); }
    void collision(const Collision& contact) override;
    void update(float dt) override;
    RectF drawBounds() const override;
    void describe(StateVisitor& visitor) const override;

protected:
    /// Called once, by the hit that takes the last of its health.
    virtual void ranOutOfHealth() { defeat(); }

    /// For its sprites: it blinks after a hit.
    Color woundTint() const;
    /// Goes over its sprites: the flash of a hit, and the health that is left.
    void drawWounds(DrawList& list, const RotatedRectF& pose) const;

private:
    /// `normal` points toward the player.
    void touchPlayer(Vec2 normal);
    bool isHitHardByThrow(const Collision& contact) const;

    int _fullHealth;
    int _healthLeft;
    float _graceLeft = 0; ///< s
};

} // namespace cogwick
