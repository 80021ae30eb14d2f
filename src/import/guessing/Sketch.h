#pragma once

#include "cogwick/level/Level.h"
#include "level/Artwork.h"

namespace cogwick::maps {

/// What the player will meet in a level that isn't built yet, as plain shapes in the world.
class Sketch {
public:
    enum class Kind : std::uint8_t {
        Solid,
        OneWay,
        Hazard,
        // These only help it on its way.
        Climbable, ///< A ladder, water, or wherever a platform passes.
        Spring
    };
    /// The heights between which an upright line is inside something.
    struct Span {
        float low;
        float high;
        Kind kind;
    };
    struct Portal {
        std::string name;
        std::string target;
        Vec2 position;
    };

    /// Any entity but Tiles. Those that the player passes by are left out.
    void add(const LevelObject& entity);
    /// Solid tiles. The artwork must outlive this.
    void add(TileGrid grid, Vec2 topLeft, Vec2 cell, const Artwork& artwork);

    /// Where the upright line at `x` passes through things, from the lowest up.
    std::vector<Span> spansAt(float x) const;
    /// How many things spansAt() must look at.
    std::size_t size() const { return _shapes.size() + _grids.size(); }
    const std::vector<Portal>& portals() const { return _portals; }

private:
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

    void add(Polygon outline, Kind kind);
    void add(const RotatedRectF& rect, Kind kind);
    void addPlatform(const LevelObject& platform);

    std::vector<Shape> _shapes;
    std::vector<Grid> _grids;
    std::vector<Portal> _portals;
};

} // namespace cogwick::maps
