#pragma once

#include "cogwick/game/PlatformerGameScene.h"
#include "level/Route.h"

namespace cogwick {

/// Plays a level's route as a player would: it looks at the scene, and holds ordinary actions.
/// Because it looks, the route survives small changes of tuning, and both back ends.
class RouteDriver : public InputSource {
public:
    static constexpr const char* noRoute = "has no usable \"route\" to follow";

    /// The scene's level must have a route.
    explicit RouteDriver(const PlatformerGameScene& scene)
        : _scene(scene), _route(*scene.level().route) {}

    StepInput inputFor(std::int64_t step) override;

    /// Why it will not reach the goal. Empty for as long as it may.
    const std::string& failure() const { return _failure; }
    bool hasEnded() const { return !_failure.empty() || _scene.progress().finished(); }
    /// Where in the level's text the step under way stands, or the last one.
    Place place() const;

private:
    /// What it remembers within one step of the route.
    struct Attempt {
        float seconds = 0;
        float heading = 0; ///< The side on which `x` lay at first.
        bool leftTheGround = false;
        bool dashed = false;
        bool workedAHandle = false;
    };

    const FieldValues& fields() const { return _route.steps[_index].fields; }
    /// The named object, or else the player. Null if it is gone.
    const RenderableObject* subject(const FieldValues& values, std::string_view key) const;
    /// From the player to the step's `x` and `y`, and the player's velocity as seen from there.
    Vec2 offsetToTarget() const;
    Vec2 relativeVelocity() const;

    void checkForFailure();
    bool isDone() const;
    bool holds(const FieldValues& condition) const;
    ActionSet actions();
    float steering() const;
    bool wantsGrab();
    /// Whether a `grab` step is after that.
    bool isWanted(ObjectId thing) const;
    bool wantsJump() const;

    const PlatformerGameScene& _scene;
    const Route& _route;
    std::size_t _index = 0;
    Attempt _attempt;
    ActionSet _held;

    std::string _failure;
};

/// How a route went, from the level's start.
struct RouteRun {
    std::optional<Diagnostic> failure; ///< Nothing if it reached the goal with no death.
    std::vector<Vec2> path;            ///< The player's centre after each step.
};

/// Drives a new scene to the end of its route. `fileName` only labels the failure.
RouteRun followRoute(PlatformerGameScene& scene, const std::string& fileName);

} // namespace cogwick
