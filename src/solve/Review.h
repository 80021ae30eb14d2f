#pragma once

#include "replay/RouteDriver.h"
#include "solve/Search.h"

namespace cogwick::solve {

/// What a true run of a route shows. It is the run that `verify` makes.
struct Review {
    Review(const Task& task, const Moves& route);

    std::shared_ptr<const Level> level; ///< With that route.
    RouteRun run;
    double seconds = 0;
    /// A sentence for each wire's source that never came on, and each target that nothing drove.
    std::vector<std::string> unused;
    /// What a death would have kept, by each lamp that it lit and in that order.
    std::vector<Progress> lamps;
};

/// Such as `gate (Door) at (12.0, 1.5)`.
std::string describe(const LevelObject& object);
/// How near a search came to the goal.
std::string describeNearest(const Survey& survey, const Footprints& footprints);

/// What a death would keep at each of the level's lamps: those of `lit` as they are, and then the
/// others as if the player had been put there at the start.
std::vector<Progress> progressAtEveryLamp(const Task& task, std::vector<Progress> lit);

} // namespace cogwick::solve
