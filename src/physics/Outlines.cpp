#include "physics/Outlines.h"

#include "physics/Patchwork.h"

#include <algorithm>

namespace cogwick {
namespace {

namespace clipper = ClipperLib;

constexpr double unitsPerMetre = 1000;
constexpr double weldMargin = 2; // in Clipper's units

clipper::Paths toPaths(const Region& region) {
    clipper::Paths paths;
    for (const Polygon& polygon : region) {
        clipper::Path& path = paths.emplace_back();
        for (const Vec2 point : polygon) {
            path.emplace_back(std::llround(point.x * unitsPerMetre),
                              std::llround(point.y * unitsPerMetre));
        }
    }
    return paths;
}

Region toRegion(const clipper::Paths& paths) {
    const auto metres = [](clipper::cInt units) {
        return static_cast<float>(static_cast<double>(units) / unitsPerMetre);
    };
    Region region;
    for (const clipper::Path& path : paths) {
        Polygon& polygon = region.emplace_back();
        for (const clipper::IntPoint& point : path) {
            polygon.push_back({metres(point.X), metres(point.Y)});
        }
    }
    return region;
}

clipper::Paths combineAtOnce(clipper::ClipType operation, const patchwork::Operands& operands) {
    clipper::Clipper engine;
    engine.AddPaths(operands.subject, clipper::ptSubject, true);
    engine.AddPaths(operands.clip, clipper::ptClip, true);
    clipper::Paths result;
    engine.Execute(operation, result, clipper::pftNonZero, clipper::pftNonZero);
    return result;
}

clipper::Paths combine(clipper::ClipType operation, const patchwork::Operands& operands) {
    return patchwork::inPatches(
        [=](const patchwork::Operands& patch) { return combineAtOnce(operation, patch); }, operands,
        0);
}

/// The rings may overlap.
clipper::Paths offset(clipper::Paths paths, double units) {
    constexpr double miterLimit = 4;
    const auto offsetAtOnce = [=](const patchwork::Operands& patch) {
        clipper::ClipperOffset engine(miterLimit);
        engine.AddPaths(combineAtOnce(clipper::ctUnion, patch), clipper::jtMiter,
                        clipper::etClosedPolygon);
        clipper::Paths result;
        engine.Execute(result, units);
        return result;
    };
    return patchwork::inPatches(offsetAtOnce, {std::move(paths)}, miterLimit * std::abs(units));
}

/// Whether the parts lie so much on top of each other that no cut into patches would part them.
bool isHeap(std::span<const Region> parts) {
    std::optional<RectF> whole;
    Vec2 sizes;
    for (const Region& part : parts) {
        if (!part.empty()) {
            const RectF bounds = boundsOf(part);
            whole = bounds.united(whole.value_or(bounds));
            sizes += bounds.size();
        }
    }
    const Vec2 mean = sizes / static_cast<float>(parts.size());
    return whole && 2 * mean.x > whole->size().x && 2 * mean.y > whole->size().y;
}

/// The parts, each grown by the weld margin, as rings that may still overlap.
clipper::Paths grownParts(std::span<const Region> parts) {
    constexpr std::size_t mostGrownTogether = 16;
    if (parts.size() <= mostGrownTogether) {
        clipper::Paths rings;
        for (const Region& part : parts) {
            std::ranges::move(toPaths(part), std::back_inserter(rings));
        }
        return offset(std::move(rings), weldMargin);
    }
    const std::size_t half = parts.size() / 2;
    clipper::Paths rings = grownParts(parts.first(half));
    std::ranges::move(grownParts(parts.subspan(half)), std::back_inserter(rings));
    // Merging now loses the edges that are buried. It pays where it is cheap, and in a heap.
    if (patchwork::pointCount(rings) <= patchwork::mostPointsInAPatch || isHeap(parts)) {
        return combine(clipper::ctUnion, {std::move(rings)});
    }
    return rings;
}

bool straddles(Vec2 from, Vec2 to, Vec2 a, Vec2 b) {
    return cross(to - from, a - from) * cross(to - from, b - from) < 0;
}

/// A stretch of a line.
struct Stretch {
    std::span<const Vec2> points;
    std::size_t start; ///< The index of its first point in the whole line.

    std::size_t segments() const { return points.size() - 1; }
    std::array<Stretch, 2> halves() const {
        const std::size_t half = segments() / 2;
        return {{{points.first(half + 1), start}, {points.subspan(half), start + half}}};
    }
};

/// Halves the stretches for as long as their bounds overlap, so few pairs of segments are tried.
std::optional<std::pair<std::size_t, std::size_t>> crossingOf(const Stretch& a, const Stretch& b) {
    constexpr std::size_t fewSegments = 32;
    if (a.start >= b.start + b.segments() || // Each pair once, the earlier segment in `a`.
        !RectF::covering(a.points).overlaps(RectF::covering(b.points))) {
        return std::nullopt;
    }
    if (std::max(a.segments(), b.segments()) > fewSegments) {
        const bool halvesA = a.segments() >= b.segments();
        for (const Stretch& half : (halvesA ? a : b).halves()) {
            if (const auto found = halvesA ? crossingOf(half, b) : crossingOf(a, half)) {
                return found;
            }
        }
        return std::nullopt;
    }
    for (std::size_t i = 0; i < a.segments(); ++i) {
        for (std::size_t j = 0; j < b.segments(); ++j) {
            if (straddles(a.points[i], a.points[i + 1], b.points[j], b.points[j + 1]) &&
                straddles(b.points[j], b.points[j + 1], a.points[i], a.points[i + 1])) {
                return std::pair(a.start + i, b.start + j);
            }
        }
    }
    return std::nullopt;
}

} // namespace

Polygon outlineOf(const RotatedRectF& rect) {
    const std::array corners = rect.corners();
    return {corners.begin(), corners.end()};
}

Region regionInside(const Polygon& ring) {
    return toRegion(combine(clipper::ctUnion, {toPaths({ring})}));
}

Region welded(std::span<const Region> parts) {
    return toRegion(offset(grownParts(parts), -weldMargin));
}

Region difference(const Region& from, const Region& taken) {
    return toRegion(combine(clipper::ctDifference, {toPaths(from), toPaths(taken)}));
}

Region intersection(const Region& a, const Region& b) {
    return toRegion(combine(clipper::ctIntersection, {toPaths(a), toPaths(b)}));
}

Region inflated(const Region& region, float margin) {
    return toRegion(offset(toPaths(region), margin * unitsPerMetre));
}

Region shifted(Region region, Vec2 offset) {
    for (Polygon& polygon : region) {
        for (Vec2& point : polygon) {
            point += offset;
        }
    }
    return region;
}

bool contains(const Region& region, Vec2 point) {
    bool inside = false;
    for (const Polygon& polygon : region) {
        Vec2 from = polygon.back();
        for (const Vec2 to : polygon) {
            if ((from.y > point.y) != (to.y > point.y) &&
                (cross(to - from, point - from) > 0) == (to.y > from.y)) {
                inside = !inside;
            }
            from = to;
        }
    }
    return inside;
}

RectF boundsOf(const Region& region) {
    RectF bounds = RectF::covering(region.front());
    for (const Polygon& polygon : region) {
        bounds = bounds.united(RectF::covering(polygon));
    }
    return bounds;
}

Region asChainLoops(const Region& region) {
    constexpr float shortestEdge = 0.02F; // m; Box2D 2.4 aborts at 0.005
    Region loops;
    for (const Polygon& polygon : region) {
        Polygon loop;
        for (const Vec2 point : polygon) {
            if (loop.empty() || length(point - loop.back()) >= shortestEdge) {
                loop.push_back(point);
            }
        }
        while (loop.size() > 1 && length(loop.front() - loop.back()) < shortestEdge) {
            loop.pop_back();
        }
        if (loop.size() == 3) {
            loop.push_back(lerp(loop.back(), loop.front(), 0.5F));
        }
        if (loop.size() >= 4) {
            loops.push_back(std::move(loop));
        }
    }
    return loops;
}

std::size_t jaggednessOf(std::span<const Vec2> points) {
    const auto heightOf = [](Vec2 point) { return std::llround(point.y * unitsPerMetre); };
    std::vector<long long> heights(points.size());
    std::ranges::transform(points, heights.begin(), heightOf);
    std::ranges::sort(heights);
    heights.erase(std::unique(heights.begin(), heights.end()), heights.end());
    std::size_t passes = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        passes += static_cast<std::size_t>(
            std::abs(std::ranges::lower_bound(heights, heightOf(points[i])) -
                     std::ranges::lower_bound(heights, heightOf(points[i - 1]))));
    }
    return passes;
}

std::optional<std::pair<std::size_t, std::size_t>> findCrossing(std::span<const Vec2> points,
                                                                bool closed) {
    Polygon line(points.begin(), points.end());
    if (line.empty()) {
        return std::nullopt;
    }
    if (closed) {
        line.push_back(line.front());
    }
    return crossingOf({line, 0}, {line, 0});
}

} // namespace cogwick
