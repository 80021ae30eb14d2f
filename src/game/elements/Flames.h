#pragma once

#include "cogwick/game/PlatformerGameScene.h"
#include "physics/ShapeGeometry.h"

namespace cogwick {

class Fuel;

/// Carries fire to whatever it touches, oldest first and with nothing left to chance.
class Flames {
public:
    static constexpr Effect steamEffect{.sound = "sizzle",
                                        .bursts = {Burst{particles::steam, 6, {1.5F, 1}}}};

    explicit Flames(const PlatformerGameScene& scene) : _scene(scene) {}

    // For Fuel.
    void add(ObjectId object, Fuel& fuel) { _fuels[object] = &fuel; }
    void forget(ObjectId object) { _fuels.erase(object); }

    /// Fire at `point` has reached that object.
    void touch(RigidObject& object, Vec2 point) const;
    /// To all that touches a body.
    void spreadFrom(const RigidObject& body) const;
    /// To all that touches a line.
    void spreadAlong(Vec2 from, Vec2 to) const;
    /// To what a fireball passes through: ropes and sensors.
    void brush(Vec2 from, Vec2 to) const;
    /// To the fuel and the sensors within reach that no wall shelters.
    void blast(Vec2 center, float reach) const;

private:
    void lightFuel(const Object& object, Vec2 point) const;
    void lightCords(const ShapeGeometry& fire, float reach) const;
    void lightBodies(const ShapeGeometry& fire, const RigidObject* source, bool onlySensors) const;

    const PlatformerGameScene& _scene;
    std::map<ObjectId, Fuel*> _fuels;
};

} // namespace cogwick
