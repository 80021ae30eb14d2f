#pragma once

#include "replay/StepDriver.h"

namespace cogwick {

/// Plays a level's route from its first step, and says if it fails.
class RouteDriver : public InputSource {
public:
    static constexpr const char* noRoute = "has no usable \"route\" to follow";

    /// The scene's level must have a route.
    explicit RouteDriver(const PlatformerGameScene& scene)
        : RouteDriver(scene, *scene.level().route, 0) {}
    /// Any other route, which must outlive this, from one of its steps.
    RouteDriver(const PlatformerGameScene& scene, const Route& route, std::size_t firstStep);

    StepInput inputFor(std::int64_t step) override;

    /// Why it will not reach the goal. Empty for as long as it may.
    const std::string& failure() const { return _failure; }
    bool hasEnded() const { return !_failure.empty() || _scene.progress().finished(); }
    /// Where in the level's text the step under way stands, or the last one.
    Place place() const;
    std::size_t stepIndex() const { return _index; }

private:
    bool isPastLastStep() const { return _index >= _route.steps.size(); }
    void beginStep();
    void checkForFailure();

    const PlatformerGameScene& _scene;
    const Route& _route;
    StepDriver _driver;
    std::size_t _index;
    float _secondsPastLastStep = 0;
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
