#pragma once

#include "cogwick/game/PlatformerGameScene.h"

namespace cogwick {

/// A damped spring from the pointer to a point of a body. It is only a force, so the body still
/// collides, swings and strains its joints.
class DragSpring {
public:
    explicit DragSpring(PlatformerGameScene& scene) : _scene(scene) {}

    /// Grips the object at that point, or if it has it already, pulls it there.
    void hold(const RigidObject& object, Vec2 point);
    void letGo() { _held = ObjectId::None; }
    /// Before each step.
    void pull() const;

    /// Null if it holds nothing.
    RigidObject* held() const { return _scene.find<RigidObject>(_held); }
    /// Its end on the body, in the world. It must hold something.
    Vec2 grip() const;

private:
    PlatformerGameScene& _scene;
    ObjectId _held = ObjectId::None;
    Vec2 _localGrip;
    Vec2 _target;
};

} // namespace cogwick
