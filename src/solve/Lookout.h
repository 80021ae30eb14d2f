#pragma once

#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"

namespace cogwick::solve {

/// Somewhere that the player's centre might be.
struct Spot {
    Vec2 place;
    const RigidObject* object; ///< What it would stand on, or be in.
};

/// How far the player could walk one way.
struct FloorEnd {
    Vec2 place;
    const RigidObject* obstacle = nullptr; ///< What stands in the way there, if anything.
    bool isEdge = false; ///< There is a drop or a danger. With neither, it goes on.
};

/// What a player would see at a glance.
class Lookout {
public:
    explicit Lookout(const PlatformerGameScene& scene) : _scene(scene), _player(scene.player()) {}

    /// `side` is -1 or 1.
    FloorEnd floorEnd(float side, float sight = 11) const;
    /// Safe places to stand in that area.
    std::vector<Spot> landingsIn(const RectF& area) const;
    /// Harmless sensors there, such as springs, portals, ladders and levers.
    std::vector<Spot> attractionsIn(const RectF& area) const;
    /// The top of a firm wall within `distance` on that side, if it is too high to jump.
    std::optional<Vec2> wallTop(float side, float distance) const;
    /// The nearest thing that a shot might change.
    const RenderableObject* target() const;
    bool seesMovement() const;

private:
    /// The nearest that blocks the player. One-way ledges do so only from above.
    std::optional<RaycastHit> firstSolid(Vec2 from, Vec2 travel) const;
    bool blocks(const RigidObject& object) const;
    bool isSafeAt(Vec2 feet) const;

    const PlatformerGameScene& _scene;
    const Player& _player;
};

} // namespace cogwick::solve
