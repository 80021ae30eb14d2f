#pragma once

#include "cogwick/core/DrawList.h"
#include "cogwick/level/Level.h"
#include "cogwick/physics/Material.h"
#include "game/art/Theme.h"
#include "physics/Outlines.h"

namespace cogwick {

/// Draws ground from its geometry alone: a fill, a lit top and scattered detail.
class GroundArt {
public:
    enum class Origin : std::uint8_t { Grown, Built };
    struct Edge {
        Vec2 from;
        Vec2 to;
    };

    /// The region is in the world, as the ground was first placed.
    GroundArt(Region region, Substance substance, Origin origin, const Level& level);

    /// `moved` is how far the ground is from where it was first placed.
    void draw(DrawList& list, Vec2 moved) const;

private:
    void lookAround(const RectF& view) const;
    /// For a point near the view.
    bool isInside(Vec2 point) const;
    void drawBuriedThings(DrawList& list) const;
    void drawPlants(DrawList& list) const;
    void drawHangingThings(DrawList& list) const;

    Substance _substance;
    Origin _origin;
    const Level& _level;
    const Theme& _theme;
    // These are brought up to date when drawn, so a run with no picture never pays for them.
    mutable Region _region;
    mutable Vec2 _moved;
    mutable std::shared_ptr<const Painting> _painting;
    /// All that pass above or below `_near`, so that long ground costs a frame no more than short.
    mutable std::vector<Edge> _nearEdges;
    mutable RectF _near;
};

} // namespace cogwick
