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

void Quadtree::rebuild(std::span<const RectF> rects) {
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
    split(0, 0);
    for (std::vector<float>& edges : _edges) {
        edges.resize(_items.size() + block);
    }
    for (std::size_t place = 0; place < _items.size(); ++place) {
        storeEdges(place);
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

void Quadtree::split(std::size_t node, int depth) {
    constexpr std::size_t leafCapacity = 2 * block;
    constexpr int maxDepth = 20; // Coincident centres would otherwise split for ever.
    const Node here = _nodes[node];
    const std::span<Item> items(_items.data() + here.firstItem, here.count);
    if (items.empty()) {
        return;
    }
    RectF covered = items.front().rect;
    if (items.size() <= leafCapacity || depth == maxDepth) {
        for (const Item& item : items) {
            covered = covered.united(item.rect);
        }
        _nodes[node].covered = covered;
        return;
    }

    const Vec2 middle = here.cell.center();
    const auto isLeft = [&](const Item& item) { return item.rect.center().x < middle.x; };
    const auto isLow = [&](const Item& item) { return item.rect.center().y < middle.y; };
    const auto right = sieve(items.begin(), items.end(), isLeft);
    const std::array cuts{items.begin(), sieve(items.begin(), right, isLow), right,
                          sieve(right, items.end(), isLow), items.end()};
    const std::size_t first = _nodes[node].firstChild = static_cast<std::uint32_t>(_nodes.size());
    for (std::size_t i = 0; i < 4; ++i) {
        const Vec2 corner{i < 2 ? here.cell.min.x : middle.x,
                          i % 2 == 0 ? here.cell.min.y : middle.y};
        _nodes.push_back(
            {.cell = {corner, corner + here.cell.size() / 2},
             .firstItem = here.firstItem + static_cast<std::uint32_t>(cuts[i] - items.begin()),
             .count = static_cast<std::uint32_t>(cuts[i + 1] - cuts[i])});
    }
    for (std::size_t child = first; child < first + 4; ++child) {
        split(child, depth + 1);
        covered = _nodes[child].count > 0 ? covered.united(_nodes[child].covered) : covered;
    }
    _nodes[node].covered = covered;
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
