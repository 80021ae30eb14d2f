#pragma once

#include "import/map/Map.h"

#include <span>

// Whether a map's tiles show something at a place. What they don't show needs a picture of ours.
namespace cogwick::maps {

/// Whether it has tiles that can be seen, and that stay where they are put.
bool canPaint(const Layer& layer, const Map& map);

/// Whether one of the layers has a tile at that pixel.
bool isPainted(Vec2 pixel, std::span<const Layer* const> layers);

/// Of a layer's filled cells, the share that the other layers paint. 1 if it has none.
float sharePainted(const Layer& layer, std::span<const Layer* const> others);

/// All that a map shows in the plane of its game.
class Paint {
public:
    /// The map must outlive it.
    explicit Paint(const Map& map);

    bool hasAny() const { return !_layers.empty() || _hasPictures; }
    /// At that pixel or just below it, since a ledge is often drawn as a line along its top.
    bool shows(Vec2 pixel) const;

private:
    bool hasTileOver(Vec2 pixel) const;

    const Map& _map;
    std::vector<const Layer*> _layers;
    bool _hasPictures = false; ///< With no tiles, there is no telling what those show.
};

} // namespace cogwick::maps
