#pragma once

#include "cogwick/game/PlatformerGameScene.h"
#include "level/Route.h"

namespace cogwick {

/// Performs one step of a route after another, as a player would: it looks at the scene, and holds
/// ordinary actions. Because it looks, a route survives small changes of tuning, and both back
/// ends.
class StepDriver {
public:
    explicit StepDriver(const PlatformerGameScene& scene) : _scene(scene) {}

    /// The step must outlive its turn.
    void begin(const RouteStep& step);
    /// Once for each tick. It doesn't depend on the step's `until`.
    StepInput nextInput();

    bool isDone() const;
    /// What it steers by is gone, so it can't go on.
    bool hasLostItsObject() const;
    /// Since begin().
    float seconds() const { return _attempt.seconds; }

private:
    struct Attempt {
        float seconds = 0;
        float heading = 0; ///< The side on which `x` lay at first.
        bool leftTheGround = false;
        bool dashed = false;
        bool workedAHandle = false;
    };

    const FieldValues& fields() const { return _step->fields; }
    /// The named object, or else the player. Null if it is gone.
    const RenderableObject* subject(const FieldValues& values, std::string_view key) const;
    /// From the player to the step's `x` and `y`, and the player's velocity as seen from there.
    Vec2 offsetToTarget() const;
    Vec2 relativeVelocity() const;

    bool holds(const FieldValues& condition) const;
    ActionSet actions();
    float steering() const;
    bool wantsGrab();
    /// Whether a `grab` step is after that.
    bool isWanted(ObjectId thing) const;
    bool wantsJump() const;

    const PlatformerGameScene& _scene;
    const RouteStep* _step = nullptr;
    Attempt _attempt;
    ActionSet _held;
};

} // namespace cogwick
