#pragma once

#include "import/map/Map.h"

namespace cogwick::maps {

/// Layers that are there to collide, and whether they trace another that is there to be seen.
class Tracing {
public:
    Tracing(const Map& map, const std::vector<const Layer*>& collisions);

    /// Whether they lie along most of that layer's upper surface.
    bool follows(const Layer& layer) const;

private:
    std::vector<const Layer*> _grids;
    std::vector<RectF> _shapes; ///< Their bounds, in the map's pixels.
};

} // namespace cogwick::maps
