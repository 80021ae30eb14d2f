#pragma once

#include "cogwick/core/DrawList.h"
#include "cogwick/physics/Material.h"
#include "physics/Outlines.h"

namespace cogwick {

/// Draws a loose thing from its outline alone, as a slab with a bevel that catches the light and
/// rivets in its corners.
class SlabArt {
public:
    /// The region is in the thing's own frame.
    SlabArt(Region region, Substance substance)
        : _region(std::move(region)), _substance(substance) {}

    void draw(DrawList& list, const RotatedRectF& pose) const;

private:
    struct Parts {
        std::vector<std::array<Vec2, 3>> fill;
        Region bevel;
        std::vector<std::pair<Vec2, Vec2>> grain;
        std::vector<Vec2> rivets;
    };

    Parts makeParts() const;

    Region _region;
    Substance _substance;
    mutable std::optional<Parts>
        _parts; ///< Made when first drawn, so a run with no picture never pays.
};

} // namespace cogwick
