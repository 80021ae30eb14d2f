#pragma once

#include "replay/StepDriver.h"
#include "solve/Move.h"
#include "solve/Survey.h"

namespace cogwick::solve {

/// A real scene, whose player makes moves exactly as it would the steps of a route.
class Performer : private InputSource {
public:
    /// `error` is the share by which its player's speeds and jump are off. Its aim is off too.
    Performer(const Task& task, float error);
    Performer(const Performer&) = delete;
    Performer& operator=(const Performer&) = delete;

    void begin(Move move);
    void tick() { _scene->updateWorld(_scene->stepDuration()); }

    const PlatformerGameScene& scene() const { return *_scene; }
    const StepDriver& driver() const { return _driver; }
    /// It has done what the task asks.
    bool hasFinished() const;
    /// The move can go no further, for better or worse.
    bool hasStopped() const;

private:
    StepInput inputFor(std::int64_t /*step*/) override { return _driver.nextInput(); }

    const Task& _task;
    float _error;
    std::unique_ptr<PlatformerGameScene> _scene;
    StepDriver _driver;
    RouteStep _step;
};

} // namespace cogwick::solve
