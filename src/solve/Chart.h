#pragma once

#include "cogwick/game/PlatformerGameScene.h"

namespace cogwick::solve {

/// The cells of a chart.
struct Grid {
    Vec2 origin;
    float cellSize; ///< m
    int columns;
    int rows;

    std::size_t size() const {
        return static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows);
    }
    /// Of the nearest, for a point outside.
    std::size_t cellAt(Vec2 point) const;
    Vec2 centerOf(std::size_t cell) const;
};

/// How far it is from everywhere to some place, in metres that count more where the going is hard.
class Distances {
public:
    Distances(const Grid& grid, std::vector<float> values)
        : _grid(grid), _values(std::move(values)) {}

    float from(Vec2 point) const { return _values[_grid.cellAt(point)]; }

private:
    Grid _grid;
    std::vector<float> _values;
};

/// A coarse map of a level's fixed ground. It only guides the search, so it may well be wrong.
class Chart {
public:
    explicit Chart(const PlatformerGameScene& scene);

    Distances distancesTo(std::span<const RectF> targets) const;

private:
    struct Cell {
        float toll = 1; ///< Per metre.
        bool isWall = false;
        bool isFloor = false;
        bool hasFooting = false; ///< The player can get about here: by a floor, a wall or a ladder.
    };

    void add(const PlatformerGameScene& scene, const RigidObject& object);
    template <class Visit>
    void forEachCellOnLine(Vec2 from, Vec2 to, Visit visit);
    template <class Visit>
    void forEachCellIn(const RectF& area, Visit visit) const;
    void findFootings(float jumpHeight);

    Grid _grid;
    std::vector<Cell> _cells;
    std::multimap<std::size_t, std::size_t> _entrances; ///< Of portals, by the cell of their exit.
};

/// The level's entry for it. Null for one that was made in play.
const LevelObject* entryOf(const PlatformerGameScene& scene, const Object& object);

} // namespace cogwick::solve
