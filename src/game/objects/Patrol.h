#pragma once

#include "cogwick/game/DynamicObject.h"
#include "cogwick/level/Level.h"

namespace cogwick {

namespace fields {
FieldSpec patrolFacing();
} // namespace fields

/// Walks a body with no friction to and fro, and turns it at walls and ledges.
class Patrol {
public:
    /// Reads the object's `facing` and `size`.
    Patrol(const PlatformerGameScene& scene, DynamicObject& walker, const LevelObject& object,
           Vec2 usualSize);

    /// 1 to the right, or -1 to the left.
    float direction() const { return _direction; }
    /// Before each step. A speed of zero holds it still, on a slope or a belt too.
    void walk(float speed);

private:
    bool isBlocked(float direction) const;

    const PlatformerGameScene& _scene;
    DynamicObject& _walker;
    Vec2 _scale;
    float _direction;
};

} // namespace cogwick
