#pragma once

#include "solve/Solver.h"
#include "view/LevelPicture.h"

namespace cogwick {

/// One search for a route through the level that is being edited, and what came of it.
class Solving {
public:
    /// With a run that was played, it makes the route from that.
    Solving(const solve::Task& task, std::optional<solve::PlayedRun> run);

    bool isRunning() const { return _solver != nullptr; }
    /// A slice that is short enough for a frame.
    void advance(std::chrono::nanoseconds elapsed);
    /// With what it has, which takes a few more frames.
    void stop() { _timeLeft = {}; }

    const std::string& status() const { return _status; }
    Tracks tracks() const;
    /// These two are null unless it has found one.
    const Json& route() const { return _route; }
    const std::shared_ptr<const Level>& levelWithRoute() const { return _levelWithRoute; }

private:
    void takeResults();

    std::unique_ptr<solve::Solver> _solver; ///< Gone at the end, with its snapshots.
    std::chrono::nanoseconds _timeLeft = std::chrono::minutes(2);
    std::string _status;
    solve::Footprints _footprints;
    std::vector<Vec2> _path;
    Json _route;
    std::shared_ptr<const Level> _levelWithRoute;
};

} // namespace cogwick
