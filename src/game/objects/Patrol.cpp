#include "game/objects/Patrol.h"

#include "cogwick/game/CommonFields.h"
#include "game/objects/EnemyFields.h"
#include "game/queries/Nearby.h"

#include <algorithm>

namespace cogwick {

FieldSpec fields::patrolFacing() {
    return choice("facing", {"left", "right"}, "The way it sets off.");
}

Patrol::Patrol(const PlatformerGameScene& scene, DynamicObject& walker, const LevelObject& object,
               Vec2 usualSize)
    : _scene(scene), _walker(walker), _scale(enemyScale(object, usualSize)),
      _direction(object.text("facing") == "left" ? -1.0F : 1.0F) {}

void Patrol::walk(float speed) {
    constexpr float acceleration = 40; // m/s²
    const std::optional<Manifold> ground = _walker.touchedGround();
    if (!ground) {
        return;
    }
    bool blocked = isBlocked(_direction);
    if (blocked && !isBlocked(-_direction)) {
        _direction = -_direction;
        blocked = false;
    }
    const Vec2 along = turnedLeft(ground->normal);
    const Vec2 groundVelocity =
        fromB2(b2Body_GetWorldPointVelocity(ground->other->bodyId(), toB2(ground->point)));
    const float carried = dot(groundVelocity, along) + ground->other->def().surfaceSpeed;
    _walker.move(along, carried + (blocked ? 0 : _direction * speed), acceleration);
}

bool Patrol::isBlocked(float direction) const {
    constexpr float lookAhead = 0.3F;    // m, at the usual size
    constexpr float deepestStep = 0.45F; // m, likewise
    const bool wall =
        _walker.touchedShapes().size() > 1 &&
        std::ranges::any_of(manifoldsOf(_walker), [&](const Manifold& manifold) {
            return manifold.normal.x * direction > 0.5F && !isWalkable(-manifold.normal);
        });
    const Vec2 nose = _walker.position() + Vec2{direction * lookAhead * _scale.x, 0};
    // A long body's nose is far above a slope, as a tall one's is.
    const float depth = _walker.obb().size.y / 2 + deepestStep * std::max(_scale.x, _scale.y);
    const std::optional<RaycastHit> floor = _scene.raycast(nose, {0, -1}, depth, obstacles);
    return wall || !floor || !isWalkable(floor->normal);
}

} // namespace cogwick
