#pragma once

#include "level/Artwork.h"

namespace cogwick::maps {

/// Finds somewhere for the player to stand, among the ground of a level that isn't built yet.
class Footholds {
public:
    enum class Kind : std::uint8_t { Solid, OneWay, Hazard };

    void add(Polygon outline, Kind kind);
    /// The artwork must outlive this.
    void add(TileGrid grid, Vec2 topLeft, Vec2 cell, const Artwork& artwork);

    /// The safe place for the feet that is nearest to `feet`, by preference straight below.
    std::optional<Vec2> near(Vec2 feet, const RectF& bounds) const;
    /// A safe place with room on both sides, as far left and then as low as there is one.
    std::optional<Vec2> anywhere(const RectF& bounds) const;

private:
    /// The heights between which an upright line is inside something.
    struct Span {
        float low;
        float high;
        Kind kind;
    };
    struct Shape {
        Polygon outline;
        RectF bounds;
        Kind kind;
    };
    struct Grid {
        TileGrid grid;
        Vec2 topLeft;
        Vec2 cell;
        const Artwork* artwork;
    };

    /// Where the upright line at `x` passes through things, from the lowest up.
    std::vector<Span> spansAt(float x) const;
    /// The tops of those spans that are safe and have headroom.
    std::vector<float> surfacesAt(float x) const;
    /// The heights there at which the player fits, with ground under both its sides.
    std::vector<float> floorsAt(float x, const RectF& bounds) const;

    std::vector<Shape> _shapes;
    std::vector<Grid> _grids;
};

} // namespace cogwick::maps
