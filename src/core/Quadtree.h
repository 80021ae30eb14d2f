#pragma once

#include "cogwick/core/Geometry.h"

#include <cstdint>

namespace cogwick {

/// Finds the rectangles that overlap an area, or each other. An item is filed by its centre and
/// each node knows what its items cover, so items on a border are no special case.
class Quadtree {
public:
    Quadtree() = default;
    /// Items are known by their index here.
    explicit Quadtree(std::span<const RectF> rects) { rebuild(rects); }
    /// Keeps its memory, so doing this every step allocates nothing.
    void rebuild(std::span<const RectF> rects);

    /// Appends the items that overlap `area`.
    void findOverlapping(const RectF& area, std::vector<std::size_t>& found) const {
        find(0, area, found);
    }
    /// The same, and forgets them.
    void takeOverlapping(const RectF& area, std::vector<std::size_t>& found) {
        take(0, area, found);
    }

    /// Calls visit(a, b) once for every two items that overlap. Returns how many pairs it compared.
    template <class Visit>
    std::size_t forEachPair(Visit visit) const {
        return pairsWithin(_nodes.front(), visit);
    }

    /// Calls visit(cell, point) for each cell that was split, and where.
    template <class Visit>
    void forEachSplit(Visit visit) const {
        for (const Node& node : _nodes) {
            if (node.firstChild != 0) {
                visit(node.cell, node.cell.center());
            }
        }
    }

private:
    struct Item {
        RectF rect;
        std::uint32_t index;
    };
    struct Node {
        RectF cell{};    ///< Has its items' centres.
        RectF covered{}; ///< Has all of them.
        std::uint32_t firstItem = 0;
        std::uint32_t count = 0;      ///< All that lie beneath it.
        std::uint32_t firstChild = 0; ///< Of four in a row; zero in a leaf.
    };

    std::span<const Item> itemsOf(const Node& node) const {
        return {_items.data() + node.firstItem, node.count};
    }
    std::span<const Node> childrenOf(const Node& node) const {
        return {_nodes.data() + node.firstChild, node.firstChild != 0 ? 4U : 0U};
    }
    void split(std::size_t node, int depth);
    void find(std::size_t node, const RectF& area, std::vector<std::size_t>& found) const;
    void take(std::size_t node, const RectF& area, std::vector<std::size_t>& found);

    template <class Visit>
    static std::size_t compare(const Item& item, std::span<const Item> others, Visit& visit) {
        for (const Item& other : others) {
            if (item.rect.overlaps(other.rect)) {
                visit(item.index, other.index);
            }
        }
        return others.size();
    }

    template <class Visit>
    std::size_t pairsWithin(const Node& node, Visit& visit) const {
        std::size_t compared = 0;
        for (std::size_t i = 0; node.firstChild == 0 && i < node.count; ++i) {
            compared += compare(itemsOf(node)[i], itemsOf(node).subspan(i + 1), visit);
        }
        const std::span<const Node> children = childrenOf(node);
        for (std::size_t i = 0; i < children.size(); ++i) {
            compared += pairsWithin(children[i], visit);
            for (const Node& sibling : children.subspan(i + 1)) {
                compared += pairsBetween(children[i], sibling, visit);
            }
        }
        return compared;
    }

    template <class Visit>
    std::size_t pairsBetween(const Node& a, const Node& b, Visit& visit) const {
        std::size_t compared = 0;
        if (a.count == 0 || b.count == 0 || !a.covered.overlaps(b.covered)) {
            return compared;
        }
        if (a.firstChild == 0 && b.firstChild == 0) {
            for (const Item& item : itemsOf(a)) {
                compared += item.rect.overlaps(b.covered) ? compare(item, itemsOf(b), visit) : 0;
            }
            return compared;
        }
        const bool opensA = b.firstChild == 0 || (a.firstChild != 0 && a.count > b.count);
        for (const Node& child : childrenOf(opensA ? a : b)) {
            compared += pairsBetween(child, opensA ? b : a, visit);
        }
        return compared;
    }

    std::vector<Item> _items;
    std::vector<Node> _nodes{Node{}};
};

} // namespace cogwick
