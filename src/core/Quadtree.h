#pragma once

#include "cogwick/core/Geometry.h"

#include "os/Workers.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace cogwick {

/// Finds the rectangles that overlap an area, or each other. An item is filed by its centre and
/// each node knows what its items cover, so items on a border are no special case.
class Quadtree {
public:
    Quadtree() = default;
    /// Items are known by their index here.
    explicit Quadtree(std::span<const RectF> rects) { rebuild(rects); }
    /// Keeps its memory, so doing this every step allocates nothing. Any workers share the work.
    void rebuild(std::span<const RectF> rects, os::Workers* workers = nullptr);

    /// Appends the items that overlap `area`.
    void findOverlapping(const RectF& area, std::vector<std::size_t>& found) const {
        find(0, area, found);
    }
    /// The same, and forgets them.
    void takeOverlapping(const RectF& area, std::vector<std::size_t>& found) {
        take(0, area, found);
    }

    /// Calls visit(a, b) once for every two items that overlap. Returns how many pairs it compared.
    /// The work can be cut into some `shares`, and then this does one of them.
    template <class Visit>
    std::size_t forEachPair(Visit visit, std::size_t share = 0, std::size_t shares = 1) const {
        std::size_t compared = 0;
        for (std::size_t node = share; node < _nodes.size(); node += shares) {
            compared += pairsThatMeetIn(_nodes[node], visit);
        }
        return compared;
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
    static constexpr std::size_t block = 16; ///< Items tested at once.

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

        std::size_t end() const { return firstItem + count; }
    };

    std::span<const Item> itemsOf(const Node& node) const {
        return {_items.data() + node.firstItem, node.count};
    }
    std::span<const Node> childrenOf(const Node& node) const {
        return {_nodes.data() + node.firstChild, node.firstChild != 0 ? 4U : 0U};
    }
    void fill(std::span<Node> nodes);
    /// Orders an inner node's items by its children, and gives each child its own.
    void divide(const Node& node);
    void finishLeaf(Node& leaf);
    void find(std::size_t node, const RectF& area, std::vector<std::size_t>& found) const;
    void take(std::size_t node, const RectF& area, std::vector<std::size_t>& found);

    void storeEdges(std::size_t place);
    /// A bit for each item of the block from `first` that overlaps `area`.
    std::uint32_t overlapsInBlock(const RectF& area, std::size_t first) const;

    /// Calls visit(place) for those from `first` up to `end` that overlap `area`.
    template <class Visit>
    void scan(const RectF& area, std::size_t first, std::size_t end, Visit visit) const {
        for (; first < end; first += block) {
            std::uint32_t hits =
                overlapsInBlock(area, first) & ((1U << std::min(block, end - first)) - 1);
            for (; hits != 0; hits &= hits - 1) {
                visit(first + static_cast<std::size_t>(std::countr_zero(hits)));
            }
        }
    }

    template <class Visit>
    std::size_t compare(std::size_t place, std::size_t first, std::size_t end, Visit& visit) const {
        const Item& item = _items[place];
        scan(item.rect, first, end,
             [&](std::size_t other) { visit(item.index, _items[other].index); });
        return end - first;
    }

    /// Those in a leaf, or in two different children.
    template <class Visit>
    std::size_t pairsThatMeetIn(const Node& node, Visit& visit) const {
        std::size_t compared = 0;
        for (std::size_t i = node.firstItem; node.firstChild == 0 && i < node.end(); ++i) {
            compared += compare(i, i + 1, node.end(), visit);
        }
        const std::span<const Node> children = childrenOf(node);
        for (std::size_t i = 0; i < children.size(); ++i) {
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
            scan(b.covered, a.firstItem, a.end(), [&](std::size_t place) {
                compared += compare(place, b.firstItem, b.end(), visit);
            });
            return compared;
        }
        const bool opensA = b.firstChild == 0 || (a.firstChild != 0 && a.count > b.count);
        for (const Node& child : childrenOf(opensA ? a : b)) {
            compared += pairsBetween(child, opensA ? b : a, visit);
        }
        return compared;
    }

    std::vector<Item> _items;
    /// Their left, bottom, right and top again, in arrays that vector instructions can read.
    std::array<std::vector<float>, 4> _edges;
    std::vector<Node> _nodes{Node{}};
};

} // namespace cogwick
