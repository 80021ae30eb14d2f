#include "replay/RouteDriver.h"

#include "cogwick/game/Player.h"

#include <fmt/format.h>

#include <algorithm>

namespace cogwick {

RouteDriver::RouteDriver(const PlatformerGameScene& scene, const Route& route,
                         std::size_t firstStep)
    : _scene(scene), _route(route), _driver(scene), _index(firstStep) {
    beginStep();
}

void RouteDriver::beginStep() {
    if (!isPastLastStep()) {
        _driver.begin(_route.steps[_index]);
    }
}

StepInput RouteDriver::inputFor(std::int64_t /*step*/) {
    checkForFailure();
    while (!hasEnded() && !isPastLastStep() && _driver.isDone()) {
        ++_index;
        beginStep();
        checkForFailure();
    }
    _secondsPastLastStep += isPastLastStep() ? _scene.dt() : 0;
    return hasEnded() || isPastLastStep() ? StepInput{} : _driver.nextInput();
}

Place RouteDriver::place() const {
    return _route.steps.empty() ? Place{0, "route"}
                                : _route.steps[std::min(_index, _route.steps.size() - 1)].place;
}

void RouteDriver::checkForFailure() {
    constexpr float patience = 60;     // s for any one step
    constexpr float afterLastStep = 5; // s in which the goal may still be reached
    std::string_view cause;
    if (_scene.progress().deaths > 0) {
        cause = "the player died";
    } else if (isPastLastStep()) {
        cause = _secondsPastLastStep > afterLastStep ? "the route ended short of the goal" : "";
    } else if (_driver.seconds() > patience + _scene.dt()) {
        cause = "this step never ended, and left the player";
    } else if (_driver.hasLostItsObject()) {
        cause = "the object that this step steers by is gone, with the player";
    }
    if (!cause.empty() && !hasEnded()) {
        const Vec2 at = _scene.player().position();
        _failure = fmt::format("{} at ({:.1f}, {:.1f}), {:.2f} s from the start", cause, at.x, at.y,
                               static_cast<float>(_scene.stepCount() - 1) * _scene.dt());
        if (_scene.player().isDead()) {
            _failure += ": " + _scene.player().causeOfDeath();
        }
    }
}

RouteRun followRoute(PlatformerGameScene& scene, const std::string& fileName) {
    if (!scene.level().route) {
        return {Diagnostic{.file = fileName, .cause = RouteDriver::noRoute}, {}};
    }
    RouteRun run;
    RouteDriver driver(scene);
    scene.setInputSource(&driver);
    while (!driver.hasEnded()) {
        scene.updateWorld(scene.stepDuration());
        run.path.push_back(scene.player().position());
    }
    scene.setInputSource(nullptr);
    if (!driver.failure().empty()) {
        Problems problems;
        problems.error(driver.place(), driver.failure());
        run.failure = problems.locate(fileName, scene.level().text()).front();
    }
    return run;
}

} // namespace cogwick
