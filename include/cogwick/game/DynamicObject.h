#pragma once

#include "cogwick/game/RigidObject.h"

namespace cogwick {

/// Whether a surface that faces this way is ground, which means no steeper than 50 degrees.
constexpr bool isWalkable(Vec2 surfaceNormal) {
    return surfaceNormal.y >= 0.636F; // cos 50.5°: the half degree is for rounding
}

/// Moved by forces and contacts.
class DynamicObject : public RigidObject {
public:
    /// The plane of a contact with a shape that doesn't give way.
    struct Support {
        b2ShapeId shape;
        Vec2 normal; ///< Toward this object.
        float reach; ///< dot(p, normal) for any p on the plane.
    };

    DynamicObject(PlatformerGameScene& scene, const RigidDef& def);

    /// Applies the force for one step that brings its velocity along the unit vector `direction`
    /// to `speed`, against gravity too, but no more than gives `maxAcceleration`.
    void move(Vec2 direction, float speed, float maxAcceleration);
    /// Applies the impulse that makes it rise at `speed`, if it is on the ground.
    void jump(float speed);

    virtual bool onGround() const { return touchedGround().has_value(); }
    /// The flattest walkable contact, by the live manifolds. The normal that a contact began with
    /// won't do: a capsule can catch a ledge and slide down its wall without the contact ending.
    std::optional<Manifold> touchedGround() const;
    /// The shapes that it touches. Two teeth of one gear are two.
    const std::vector<b2ShapeId>& touchedShapes() const { return _touched; }
    /// As of the last update().
    const std::vector<Support>& supports() const { return _supports; }
    /// What collision() needs to judge an impact, since by then the solver has stopped it.
    Vec2 velocityBeforeStep() const { return _velocityBeforeStep; }
    /// How fast the two sides of a beginning contact were approaching each other.
    float closingSpeed(const Collision& contact) const;

    /// Says that somebody has just thrown it. Only then does a hard hit of it hurt an Enemy.
    void markThrown();
    /// True for 1.5 s after markThrown().
    bool isThrown() const { return _thrownLeft > 0; }

    void updatePhysicsControls(float dt) override;
    void collision(const Collision& contact) override;
    void update(float dt) override;
    void describe(StateVisitor& visitor) const override;

protected:
    bool isReadyToDoze() const override { return RigidObject::isReadyToDoze() && !isThrown(); }

private:
    void announceImpact(const Collision& contact) const;
    void findSupports();
    void stayAwakeOnBelts() const;

    Vec2 _velocityBeforeStep;
    float _thrownLeft = 0;               ///< s
    std::vector<b2ShapeId> _touchedFirm; ///< Those of `_touched` that aren't dynamic.
    std::vector<Support> _supports;
    std::vector<b2ShapeId> _touched;
};

} // namespace cogwick
