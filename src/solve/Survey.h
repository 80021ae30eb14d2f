#pragma once

#include "solve/Chart.h"

namespace cogwick::solve {

/// What is asked: a way from the start of one life.
struct Task {
    std::shared_ptr<const Level> level;
    const Catalogue* catalogue;
    /// As after a death. With none it is the level's first life.
    std::optional<Progress> progress{};
    /// Lamps, by their index in the level. Lighting one is as good as reaching the goal.
    std::set<std::size_t> havens{};

    std::unique_ptr<PlatformerGameScene> makeScene() const;
};

/// The source of a wire, which is worth turning on.
struct Errand {
    std::size_t levelIndex;
    float weight; ///< The kg that must be brought to it. Zero if the player's coming may do.
    Distances distances;
};

/// What the level says before anything is tried. It never changes, so every trial may read it.
struct Survey {
    Survey(Task what, const PlatformerGameScene& scene);

    struct Piece {
        std::size_t levelIndex;
        ObjectId id;
        Vec2 start;
    };

    Task task;
    Vec2 start;
    std::vector<RectF> goals;
    Chart chart;
    Distances toGoal;
    std::vector<Errand> errands;
    std::vector<Piece> pieces; ///< What may be destroyed, and so open a way.
    float longestDelay = 0;    ///< s, on any wire
};

} // namespace cogwick::solve
