#include "core/Quadtree.h"

#include <algorithm>

namespace cogwick {

namespace {

/// std::partition with no branch, since which side an item falls on is a coin's toss.
template <class Iterator, class Test>
Iterator sieve(Iterator first, Iterator last, Test goesFirst) {
    for (Iterator item = first; item != last; ++item) {
        const bool passes = goesFirst(*item);
        std::iter_swap(first, item);
        first += passes ? 1 : 0;
    }
    return first;
}

} // namespace

void Quadtree::rebuild(std::span<const RectF> rects, os::Workers* workers) {
    constexpr std::size_t leafCapacity = 2 * block;
    constexpr int maxDepth = 20; // Coincident centres would otherwise split for ever.
    _items.clear();
    _nodes.clear();
    RectF centers = rects.empty() ? RectF{} : RectF{rects.front().center(), rects.front().center()};
    for (const RectF& rect : rects) {
        _items.push_back({rect, static_cast<std::uint32_t>(_items.size())});
        centers = centers.united({rect.center(), rect.center()});
    }
    // Square, or a long level's cells would be slivers.
    const float side = std::max(centers.size().x, centers.size().y);
    _nodes.push_back({.cell = {centers.min, centers.min + Vec2{side, side}},
                      .count = static_cast<std::uint32_t>(_items.size())});
    for (std::vector<float>& edges : _edges) {
        edges.resize(_items.size() + block);
    }

    // A depth at a time, since the nodes of one depth have no item in common.
    std::size_t first = 0;
    for (int depth = 0; first < _nodes.size(); ++depth) {
        const std::size_t end = _nodes.size();
        for (std::size_t node = first; node < end; ++node) {
            if (_nodes[node].count > leafCapacity && depth < maxDepth) {
                _nodes[node].firstChild = static_cast<std::uint32_t>(_nodes.size());
                _nodes.resize(_nodes.size() + 4);
            }
        }
        const std::span<Node> layer(_nodes.data() + first, end - first);
        if (workers == nullptr) {
            fill(layer);
        } else {
            const std::size_t shares =
                std::min(layer.size(), std::size_t{4} * static_cast<std::size_t>(workers->count()));
            workers->forEach(shares, [&](std::size_t share, int /*worker*/) {
                const std::size_t from = layer.size() * share / shares;
                fill(layer.subspan(from, layer.size() * (share + 1) / shares - from));
            });
        }
        first = end;
    }
    for (std::size_t left = _nodes.size(); left > 0; --left) { // Children before their parents.
        Node& node = _nodes[left - 1];
        node.covered = node.firstChild != 0 ? _items[node.firstItem].rect : node.covered;
        for (const Node& child : childrenOf(node)) {
            node.covered = child.count > 0 ? node.covered.united(child.covered) : node.covered;
        }
    }
}

void Quadtree::fill(std::span<Node> nodes) {
    for (Node& node : nodes) {
        if (node.firstChild != 0) {
            divide(node);
        } else if (node.count > 0) {
            finishLeaf(node);
        }
    }
}

void Quadtree::storeEdges(std::size_t place) {
    const RectF& rect = _items[place].rect;
    _edges[0][place] = rect.min.x;
    _edges[1][place] = rect.min.y;
    _edges[2][place] = rect.max.x;
    _edges[3][place] = rect.max.y;
}

// A fixed length and no branch let the compiler use vector instructions.
std::uint32_t Quadtree::overlapsInBlock(const RectF& area, std::size_t first) const {
    static constexpr std::array<std::uint32_t, block> bits{
        1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
    const auto all = [](bool holds) { return holds ? UINT32_MAX : 0; };
    std::uint32_t hits = 0;
    for (std::size_t i = 0; i < block; ++i) {
        hits |= bits[i] & all(_edges[0][first + i] <= area.max.x) &
                all(_edges[1][first + i] <= area.max.y) & all(_edges[2][first + i] >= area.min.x) &
                all(_edges[3][first + i] >= area.min.y);
    }
    return hits;
}

void Quadtree::finishLeaf(Node& leaf) {
    RectF covered = _items[leaf.firstItem].rect;
    for (std::size_t place = leaf.firstItem; place < leaf.end(); ++place) {
        covered = covered.united(_items[place].rect);
        storeEdges(place);
    }
    leaf.covered = covered;
}

void Quadtree::divide(const Node& node) {
    const std::span<Item> items(_items.data() + node.firstItem, node.count);
    const Vec2 middle = node.cell.center();
    const auto isLeft = [&](const Item& item) { return item.rect.center().x < middle.x; };
    const auto isLow = [&](const Item& item) { return item.rect.center().y < middle.y; };
    const auto right = sieve(items.begin(), items.end(), isLeft);
    const std::array cuts{items.begin(), sieve(items.begin(), right, isLow), right,
                          sieve(right, items.end(), isLow), items.end()};
    for (std::size_t i = 0; i < 4; ++i) {
        const Vec2 corner{i < 2 ? node.cell.min.x : middle.x,
                          i % 2 == 0 ? node.cell.min.y : middle.y};
        _nodes[node.firstChild + i] = {
            .cell = {corner, corner + node.cell.size() / 2},
            .firstItem = node.firstItem + static_cast<std::uint32_t>(cuts[i] - items.begin()),
            .count = static_cast<std::uint32_t>(cuts[i + 1] - cuts[i])};
    }
}

void Quadtree::find(std::size_t node, const RectF& area, std::vector<std::size_t>& found) const {
    const Node& here = _nodes[node];
    if (here.count == 0 || !here.covered.overlaps(area)) {
        return;
    }
    for (std::size_t i = 0; i < childrenOf(here).size(); ++i) {
        find(here.firstChild + i, area, found);
    }
    if (here.firstChild == 0) {
        scan(area, here.firstItem, here.end(),
             [&](std::size_t place) { found.push_back(_items[place].index); });
    }
}

void Quadtree::take(std::size_t node, const RectF& area, std::vector<std::size_t>& found) {
    Node& here = _nodes[node];
    if (here.count == 0 || !here.covered.overlaps(area)) {
        return;
    }
    const std::size_t foundBefore = found.size();
    for (std::size_t i = 0; i < childrenOf(here).size(); ++i) {
        take(here.firstChild + i, area, found);
    }
    std::size_t kept = here.firstItem;
    for (const Item item : here.firstChild == 0 ? itemsOf(here) : std::span<const Item>()) {
        if (item.rect.overlaps(area)) {
            found.push_back(item.index);
        } else {
            _items[kept] = item;
            storeEdges(kept++);
        }
    }
    here.count -= static_cast<std::uint32_t>(found.size() - foundBefore);
}

} // namespace cogwick
