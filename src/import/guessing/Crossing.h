#pragma once

#include "import/guessing/Sketch.h"

namespace cogwick::maps {

/// Where the player can get to from its start, roughly: by a flood through a coarse grid, in which
/// each move spends some of a jump and the ground gives it back. It takes milliseconds, where
/// `solve` takes seconds, and it may be wrong either way.
class Crossing {
public:
    /// How high a guessed spring throws, in jumps.
    static constexpr float springPerJump = 2.2F;

    /// The player keeps within `rooms`. Of a huge level, only the part round the start is tried.
    Crossing(const Sketch& sketch, std::span<const RectF> rooms, const LevelObject& player);

    /// Whether it was tried there at all.
    bool covers(const RectF& area) const { return !_cells.empty() && _area.overlaps(area); }
    /// The length of the way by which the player touches the area, in m. Nothing if there is none.
    std::optional<float> wayTo(const RectF& area) const;
    /// Where the player can stand that is farthest from the start.
    std::optional<Vec2> farEnd() const;
    /// How much of the ground's longer side the player gets across, from 0 to 1.
    float shareCrossed() const;
    /// The point itself, or if it is buried, the surface above it. Nothing if that is over `most` m
    /// up.
    std::optional<Vec2> unburied(Vec2 point, float most) const;

private:
    struct Cell {
        bool isSolid = false;
        bool isLedge = false; ///< Its top is.
        bool isDeadly = false;
        bool isClimbable = false;
        bool isSpring = false;
        bool isInARoom = false;
    };
    /// The player's lower left cell.
    struct Spot {
        int column;
        int row;
    };
    struct Visit {
        float jumpLeft = -1e9F; ///< In m of height. Below 0 it can only go on falling forward.
        int moves = -1;         ///< -1 if it hasn't been there.
    };

    void layOut(const Sketch& sketch, std::span<const RectF> rooms);
    void flood(const Sketch& sketch, const LevelObject& player);
    std::size_t indexOf(Spot spot) const;
    Spot spotOf(std::size_t index) const;
    Spot spotAt(Vec2 point) const;
    Vec2 feetAt(Spot spot) const;
    const Cell& cellAt(int column, int row) const;
    /// Whether any cell of the player's body there has that flag.
    bool touches(Spot spot, bool Cell::*flag) const;
    bool fits(Spot spot) const;
    bool stands(Spot spot) const;
    bool isBesideAWall(Spot spot) const;

    Vec2 _start;
    RectF _area;
    float _ceiling = 0; ///< The top of the rooms, above which there is only sky.
    int _columns = 0;
    int _rows = 0;
    std::vector<Cell> _cells;
    std::vector<Visit> _visits;
};

} // namespace cogwick::maps
