#include "core/Quadtree.h"

#include <algorithm>

namespace cogwick {

Quadtree::Quadtree(std::span<const RectF> rects) {
    _items.reserve(rects.size());
    for (const RectF& rect : rects) {
        _items.push_back({rect, _items.size()});
    }
    _nodes.push_back({.items = _items});
    split(0, 0);
}

void Quadtree::split(std::size_t node, int depth) {
    constexpr std::size_t leafCapacity = 16;
    constexpr int maxDepth = 20; // Coincident centres would otherwise split for ever.
    const std::span<Item> items = _nodes[node].items;
    if (items.empty()) {
        return;
    }
    RectF covered = items.front().rect;
    RectF centers{covered.center(), covered.center()};
    for (const Item& item : items) {
        covered = covered.united(item.rect);
        centers = centers.united({item.rect.center(), item.rect.center()});
    }
    _nodes[node].covered = covered;
    _nodes[node].remaining = items.size();
    if (items.size() <= leafCapacity || depth == maxDepth) {
        return;
    }

    const Vec2 middle = centers.center();
    const auto isLeft = [&](const Item& item) { return item.rect.center().x < middle.x; };
    const auto isLow = [&](const Item& item) { return item.rect.center().y < middle.y; };
    const auto right = std::partition(items.begin(), items.end(), isLeft);
    const std::array cuts{items.begin(), std::partition(items.begin(), right, isLow), right,
                          std::partition(right, items.end(), isLow), items.end()};
    const std::size_t first = _nodes[node].firstChild = _nodes.size();
    for (std::size_t i = 0; i < 4; ++i) {
        _nodes.push_back({.items = {cuts[i], cuts[i + 1]}});
    }
    for (std::size_t i = 0; i < 4; ++i) {
        split(first + i, depth + 1);
    }
}

void Quadtree::take(std::size_t node, const RectF& area, std::vector<std::size_t>& found) {
    Node& here = _nodes[node];
    if (here.remaining == 0 || !here.covered.overlaps(area)) {
        return;
    }
    const std::size_t foundBefore = found.size();
    if (here.firstChild != 0) {
        for (std::size_t i = 0; i < 4; ++i) {
            take(here.firstChild + i, area, found);
        }
    } else {
        std::size_t kept = 0;
        for (const Item item : here.items.first(here.remaining)) {
            if (item.rect.overlaps(area)) {
                found.push_back(item.index);
            } else {
                here.items[kept++] = item;
            }
        }
    }
    here.remaining -= found.size() - foundBefore;
}

} // namespace cogwick
