#pragma once

#include "cogwick/game/PlatformerGameScene.h"

namespace cogwick {

/// What the camera and the HUD need to know of one moment.
struct Status {
    std::int64_t step = 0;
    Vec2 position;
    Vec2 velocity;
    float facing = 1;
    bool hasFooting = false;
    std::size_t coins = 0;
    int deaths = 0;
    std::optional<std::int64_t> finishStep;

    /// The player's position is the one drawn at `fraction`.
    static Status of(const PlatformerGameScene& scene, float fraction);
};

/// How the player's surroundings looked after one step. It can be shown, but not resumed from.
class Glimpse {
public:
    explicit Glimpse(const PlatformerGameScene& scene);

    const Status& status() const { return _status; }
    /// Still objects aren't stored, so the scene must be in the same life.
    void draw(DrawList& list, const PlatformerGameScene& scene) const;
    std::size_t bytes() const;

private:
    struct Still {
        std::size_t drawnBefore; ///< An index into `_commands`.
        ObjectId id;
        RotatedRectF pose;
        bool frozen;
    };

    Status _status;
    std::vector<DrawList::Command> _commands;
    std::vector<Still> _stills;
};

} // namespace cogwick
