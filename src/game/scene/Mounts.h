#pragma once

#include "cogwick/game/PlatformerGameScene.h"

namespace cogwick {

/// Marks what stays where it is when its carrier is gone.
class OutlivesMount {};

/// Keeps each object that has a `mount` in its place on that body. It is simply put there, so it
/// weighs nothing and pushes nothing.
class Mounts {
public:
    /// When all the level's objects exist.
    explicit Mounts(PlatformerGameScene& scene);

    /// After the updates. What has lost its carrier is removed.
    void follow();

private:
    struct Mount {
        ObjectId rider;
        ObjectId carrier;
        Vec2 place; ///< In the carrier's frame, as is the angle.
        float angle;
    };

    PlatformerGameScene& _scene;
    std::vector<Mount> _mounts;
};

} // namespace cogwick
