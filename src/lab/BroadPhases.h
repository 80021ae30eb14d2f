#pragma once

#include "core/Quadtree.h"
#include "lab/Balls.h"

namespace cogwick::lab {

// Both append the touching pairs in sorted order, and return how many pairs they tested.

/// Tests every pair, as fast as that can be done: from plain arrays, many at a time.
class BruteForce {
public:
    void begin(std::span<const Ball> balls);
    /// Goes on for about that many tests, so that a long search needn't hold up a frame.
    std::size_t search(std::size_t tests, std::vector<Pair>& pairs);
    bool isDone() const { return _next == _count; }

private:
    std::vector<float> _x;
    std::vector<float> _y;
    std::vector<float> _radius;
    std::size_t _count = 0;
    std::size_t _next = 0;
};

/// Tests only the balls that share a leaf of the tree, or lie in leaves that overlap.
class TreeSearch {
public:
    explicit TreeSearch(std::optional<int> threads = 1) : _workers(threads) {}

    std::size_t search(std::span<const Ball> balls, std::vector<Pair>& pairs);
    const Quadtree& tree() const { return _tree; }

private:
    /// What one thread finds. Each has a line of the cache to itself.
    struct alignas(64) Share {
        std::vector<Pair> pairs;
        std::size_t tested = 0;
    };

    os::Workers _workers;
    Quadtree _tree;
    std::vector<RectF> _boxes;
    std::vector<Share> _shares;
};

} // namespace cogwick::lab
