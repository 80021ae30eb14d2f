#pragma once

#include "cogwick/core/Geometry.h"

#include <cstdint>

namespace cogwick {

/// Finds the rectangles that overlap an area. An item is filed by its centre and each node knows
/// what its items cover, so items on a border are no special case.
class Quadtree {
public:
    /// Items are known by their index here.
    explicit Quadtree(std::span<const RectF> rects);

    /// Appends the items that overlap `area`, and forgets them.
    void takeOverlapping(const RectF& area, std::vector<std::size_t>& found) {
        take(0, area, found);
    }

private:
    struct Item {
        RectF rect;
        std::size_t index;
    };
    struct Node {
        RectF covered;
        std::span<Item> items; ///< All that lie beneath it.
        std::size_t remaining = 0;
        std::size_t firstChild = 0; ///< Of four in a row; zero in a leaf.
    };

    void split(std::size_t node, int depth);
    void take(std::size_t node, const RectF& area, std::vector<std::size_t>& found);

    std::vector<Item> _items;
    std::vector<Node> _nodes;
};

} // namespace cogwick
