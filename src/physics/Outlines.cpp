#include "physics/Outlines.h"

#include <clipper.hpp>

#include <algorithm>
#include <numeric>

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

clipper::Paths combine(clipper::ClipType operation, const clipper::Paths& a,
                       const clipper::Paths& b) {
    clipper::Clipper engine;
    engine.AddPaths(a, clipper::ptSubject, true);
    engine.AddPaths(b, clipper::ptClip, true);
    clipper::Paths result;
    engine.Execute(operation, result, clipper::pftNonZero, clipper::pftNonZero);
    return result;
}

clipper::Paths offset(const clipper::Paths& paths, double units) {
    constexpr double miterLimit = 4;
    clipper::ClipperOffset engine(miterLimit);
    engine.AddPaths(paths, clipper::jtMiter, clipper::etClosedPolygon);
    clipper::Paths result;
    engine.Execute(result, units);
    return result;
}

/// By halves, because one union of many abutting parts takes Clipper quadratic time.
clipper::Paths grownUnion(std::span<const Region> parts) {
    if (parts.size() == 1) {
        return offset(toPaths(parts.front()), weldMargin);
    }
    const std::size_t half = parts.size() / 2;
    return combine(clipper::ctUnion, grownUnion(parts.first(half)),
                   grownUnion(parts.subspan(half)));
}

bool straddles(Vec2 from, Vec2 to, Vec2 a, Vec2 b) {
    return cross(to - from, a - from) * cross(to - from, b - from) < 0;
}

} // namespace

Polygon outlineOf(const RotatedRectF& rect) {
    const std::array corners = rect.corners();
    return {corners.begin(), corners.end()};
}

Region regionInside(const Polygon& ring) {
    return toRegion(combine(clipper::ctUnion, toPaths({ring}), {}));
}

Region welded(std::span<const Region> parts) {
    return parts.empty() ? Region{} : toRegion(offset(grownUnion(parts), -weldMargin));
}

Region difference(const Region& from, const Region& taken) {
    return toRegion(combine(clipper::ctDifference, toPaths(from), toPaths(taken)));
}

Region intersection(const Region& a, const Region& b) {
    return toRegion(combine(clipper::ctIntersection, toPaths(a), toPaths(b)));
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
    const auto end = [&](std::size_t segment) { return points[(segment + 1) % points.size()]; };
    const auto left = [&](std::size_t segment) {
        return std::min(points[segment].x, end(segment).x);
    };
    std::vector<std::size_t> segments(points.size() - (closed || points.empty() ? 0 : 1));
    std::iota(segments.begin(), segments.end(), 0);
    std::ranges::stable_sort(segments, {}, left);

    for (auto a = segments.begin(); a != segments.end(); ++a) {
        const float right = std::max(points[*a].x, end(*a).x);
        for (auto b = a + 1; b != segments.end() && left(*b) < right; ++b) {
            if (straddles(points[*a], end(*a), points[*b], end(*b)) &&
                straddles(points[*b], end(*b), points[*a], end(*a))) {
                return std::minmax(*a, *b);
            }
        }
    }
    return std::nullopt;
}

} // namespace cogwick
