#include "lab/BroadPhases.h"

#include <algorithm>

namespace cogwick::lab {
namespace {

/// A fixed length and no branch let the compiler use vector instructions.
constexpr std::size_t block = 32;

} // namespace

void BruteForce::begin(std::span<const Ball> balls) {
    constexpr float farAway = 1e9F;
    _count = balls.size();
    _next = 0;
    _x.assign(_count + block, farAway);
    _y.assign(_count + block, farAway);
    _radius.assign(_count + block, 0);
    for (std::size_t i = 0; i < _count; ++i) {
        _x[i] = balls[i].position.x;
        _y[i] = balls[i].position.y;
        _radius[i] = balls[i].radius;
    }
}

std::size_t BruteForce::search(std::size_t tests, std::vector<Pair>& pairs) {
    std::size_t tested = 0;
    for (; _next < _count && tested < tests; ++_next) {
        const auto touches = [x = _x[_next], y = _y[_next], radius = _radius[_next], xs = _x.data(),
                              ys = _y.data(), radii = _radius.data()](std::size_t other) {
            return touch(xs[other] - x, ys[other] - y, radii[other] + radius);
        };
        for (std::size_t start = _next + 1; start < _count; start += block) {
            int hits = 0;
            for (std::size_t i = 0; i < block; ++i) {
                hits += touches(start + i) ? 1 : 0;
            }
            for (std::size_t other = start; hits > 0 && other < start + block; ++other) {
                if (touches(other)) {
                    pairs.push_back(
                        {static_cast<std::uint32_t>(_next), static_cast<std::uint32_t>(other)});
                }
            }
        }
        tested += _count - _next - 1;
    }
    return tested;
}

std::size_t TreeSearch::search(std::span<const Ball> balls, std::vector<Pair>& pairs) {
    constexpr float rounding = 1e-3F; // m: a box must never miss what touch() would find
    _boxes.clear();
    for (const Ball& ball : balls) {
        _boxes.push_back(RectF{ball.position, ball.position}.grown(ball.radius + rounding));
    }
    constexpr std::size_t worthSharing = 15'000; // balls
    const bool isShared = _workers.shouldShare(balls.size(), worthSharing);
    _tree.rebuild(_boxes, isShared ? &_workers : nullptr);

    _shares.resize(isShared ? static_cast<std::size_t>(_workers.count()) : 1);
    _workers.forEach(_shares.size(), [&](std::size_t index, int /*worker*/) {
        Share& share = _shares[index];
        share.pairs.clear();
        const auto keepIfTouching = [&](std::uint32_t a, std::uint32_t b) {
            const Vec2 offset = balls[b].position - balls[a].position;
            if (touch(offset.x, offset.y, balls[a].radius + balls[b].radius)) {
                share.pairs.push_back({std::min(a, b), std::max(a, b)});
            }
        };
        share.tested = _tree.forEachPair(keepIfTouching, index, _shares.size());
        std::ranges::sort(share.pairs);
    });
    std::size_t tested = 0;
    for (const Share& share : _shares) {
        const auto added = pairs.insert(pairs.end(), share.pairs.begin(), share.pairs.end());
        std::inplace_merge(pairs.begin(), added, pairs.end());
        tested += share.tested;
    }
    return tested;
}

} // namespace cogwick::lab
