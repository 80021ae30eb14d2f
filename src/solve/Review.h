#pragma once

#include "replay/RouteDriver.h"
#include "solve/Move.h"
#include "solve/Survey.h"

namespace cogwick::solve {

/// A true run of a route, as `verify` makes it, and what that shows.
class Review {
public:
    Review(const Task& task, const Moves& route);

    /// One tick. False at the end. Throws std::runtime_error if the route fails, which takes an
    /// entity that doesn't repeat itself.
    bool advance();

    /// The task's, with this route.
    const std::shared_ptr<const Level>& level() const { return _level; }
    const std::vector<Vec2>& path() const { return _path; }
    double seconds() const;
    /// A sentence for each wire's source that the route can do without.
    std::vector<std::string> unused() const;
    /// What a death would have kept, at each lamp that it lit and in that order.
    const std::vector<Progress>& lamps() const { return _lamps; }

private:
    struct Run {
        Run(std::shared_ptr<const Level> level, const Catalogue& catalogue);
        void tick() { scene.updateWorld(scene.stepDuration()); }

        PlatformerGameScene scene;
        RouteDriver driver;
    };

    void advanceTrueRun();
    /// A source may come on only in passing. So the route runs again with each one's wires cut.
    void advanceCutRun();

    std::shared_ptr<const Level> _level;
    Run _trueRun;
    std::optional<Run> _cutRun;    ///< For the last of `_cameOn`.
    std::set<std::size_t> _cameOn; ///< Sources that await such a run.
    std::vector<Vec2> _path;
    std::map<std::size_t, std::string> _unused; ///< By the source's index in the level.
    std::vector<Progress> _lamps;
};

/// Such as `gate (Door) at (12.0, 1.5)`.
std::string describe(const LevelObject& object);

/// What a death would keep at each of the level's lamps: those of `lit` as they are, and then the
/// others as if the player had been put there at the start.
std::vector<Progress> progressAtEveryLamp(const Task& task, std::vector<Progress> lit);

} // namespace cogwick::solve
