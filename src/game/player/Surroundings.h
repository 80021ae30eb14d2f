#pragma once

#include "cogwick/game/Player.h"
#include "core/SmallVector.h"
#include "physics/ShapeGeometry.h"

namespace cogwick {

/// A solid surface near one of the capsule's round ends.
struct Surface {
    b2ShapeId shape;
    Vec2 point;
    Vec2 normal;
    float gap; ///< From the capsule's skin. Negative if they overlap.
    bool isCorner;

    RigidObject& object() const { return RigidObject::owning(shape); }
    /// Whether it stays put however hard the player pushes.
    bool isFirm() const { return !object().isDynamic(); }
    /// Of what rests on it at `place`, the run of a belt included.
    Vec2 velocityAt(Vec2 place) const;
};

/// The player's view of nearby geometry. Manifolds describe the step that is over; these questions
/// are answered from the shapes, and so can be asked of the step to come.
class Surroundings {
public:
    static constexpr float radius = Player::size.x / 2;

    Surroundings(const PlatformerGameScene& scene, const Player& player)
        : _scene(scene), _player(player) {}

    /// The centres of the capsule's round ends.
    Vec2 foot() const { return _player.position() - Vec2{0, Player::size.y / 2 - radius}; }
    Vec2 head() const { return _player.position() + Vec2{0, Player::size.y / 2 - radius}; }

    /// What lies within `maxGap` of a round end placed at `center`, nearest first.
    SmallVector<Surface> near(Vec2 center, float maxGap) const;
    /// The nearest of those that is walkable.
    std::optional<Surface> ground(Vec2 center, float maxGap) const;
    /// Whether there is walkable ground within `depth` straight below.
    bool hasFloorBelow(Vec2 center, float depth) const;
    /// Whether a firm wall of 80 degrees or more is within `maxGap` on that side, -1 or 1.
    bool hasWall(float side, float maxGap) const;

    /// Whether the player can stand on it, from some side or other.
    bool couldBear(const RigidObject& object) const;

private:
    bool isSolid(b2ShapeId shape) const;
    /// Whether a ray enters a solid shape for which accept(shape, normal) holds.
    template <class Accept>
    bool rayFinds(Vec2 origin, Vec2 translation, Accept accept) const;

    const PlatformerGameScene& _scene;
    const Player& _player;
};

} // namespace cogwick
