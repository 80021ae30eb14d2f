#include "physics/Crossings.h"

#include <algorithm>

namespace cogwick {
namespace {

/// Positive on the left of the line, and negative on its right.
double sideOf(Vec2 from, Vec2 to, Vec2 point) {
    return (double{to.x} - double{from.x}) * (double{point.y} - double{from.y}) -
           (double{to.y} - double{from.y}) * (double{point.x} - double{from.x});
}

bool straddles(Vec2 from, Vec2 to, Vec2 a, Vec2 b) {
    return cross(to - from, a - from) * cross(to - from, b - from) < 0;
}

/// A stretch of a line.
struct Stretch {
    std::span<const Vec2> points;
    std::size_t start; ///< The index of its first point in the whole line.
    RectF bounds;
    std::vector<Stretch> halves; ///< None if it is short.

    explicit Stretch(std::span<const Vec2> line, std::size_t first = 0)
        : points(line), start(first) {
        constexpr std::size_t fewSegments = 8;
        if (segments() <= fewSegments) {
            bounds = RectF::covering(points);
            return;
        }
        const std::size_t half = segments() / 2;
        halves.reserve(2);
        halves.emplace_back(points.first(half + 1), start);
        halves.emplace_back(points.subspan(half), start + half);
        bounds = halves.front().bounds.united(halves.back().bounds);
    }

    std::size_t segments() const { return points.size() - 1; }
    std::size_t end() const { return start + segments(); }
};

/// Whether their bounds are apart: either the upright ones, or those that slant as `a` starts.
bool areApart(const Stretch& a, const Stretch& b) {
    if (!a.bounds.overlaps(b.bounds)) {
        return true;
    }
    if (a.end() >= b.start) {
        return false; // They share a point.
    }
    const auto side = [&](Vec2 point) { return sideOf(a.points[0], a.points[1], point); };
    const auto [rightOfA, leftOfA] = std::ranges::minmax(a.points, {}, side);
    const auto [rightOfB, leftOfB] = std::ranges::minmax(b.points, {}, side);
    return side(leftOfA) < side(rightOfB) || side(leftOfB) < side(rightOfA);
}

/// The first two segments for which meet(earlier, later) holds, by their indices. It halves the
/// stretches until they are apart, so few pairs are tried.
template <class Meet>
std::optional<std::pair<std::size_t, std::size_t>> meetingOf(const Stretch& a, const Stretch& b,
                                                             const Meet& meet) {
    // Each pair once, the earlier segment in `a`.
    if (a.start >= b.end() || areApart(a, b)) {
        return std::nullopt;
    }
    if (!a.halves.empty() || !b.halves.empty()) {
        const bool halvesA = a.segments() >= b.segments();
        for (const Stretch& half : (halvesA ? a : b).halves) {
            if (const auto found = halvesA ? meetingOf(half, b, meet) : meetingOf(a, half, meet)) {
                return found;
            }
        }
        return std::nullopt;
    }
    for (std::size_t i = a.start; i < a.end(); ++i) {
        for (std::size_t j = std::max(b.start, i + 1); j < b.end(); ++j) {
            if (meet(i, j)) {
                return std::pair(i, j);
            }
        }
    }
    return std::nullopt;
}

} // namespace

bool isSimple(std::vector<Vec2> ring) {
    const std::size_t lastEdge = ring.size() - 1;
    ring.push_back(ring.front());
    const auto reaches = [&](std::size_t edge, std::size_t line) {
        return sideOf(ring[line], ring[line + 1], ring[edge]) *
                   sideOf(ring[line], ring[line + 1], ring[edge + 1]) <=
               0;
    };
    const auto boundsOfEdge = [&](std::size_t edge) {
        return RectF::covering(std::span(ring).subspan(edge, 2));
    };
    const Stretch whole(ring);
    return !meetingOf(whole, whole, [&](std::size_t i, std::size_t j) {
        const bool areNeighbours = j - i == 1 || j - i == lastEdge;
        return !areNeighbours && reaches(i, j) && reaches(j, i) &&
               boundsOfEdge(i).overlaps(boundsOfEdge(j));
    });
}

std::optional<std::pair<std::size_t, std::size_t>> findCrossing(std::span<const Vec2> points,
                                                                bool closed) {
    std::vector<Vec2> line(points.begin(), points.end());
    if (line.empty()) {
        return std::nullopt;
    }
    if (closed) {
        line.push_back(line.front());
    }
    const Stretch whole(line);
    return meetingOf(whole, whole, [&](std::size_t i, std::size_t j) {
        return straddles(line[i], line[i + 1], line[j], line[j + 1]) &&
               straddles(line[j], line[j + 1], line[i], line[i + 1]);
    });
}

} // namespace cogwick
