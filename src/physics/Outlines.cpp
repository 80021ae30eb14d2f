#include "physics/Outlines.h"

#include "physics/Crossings.h"
#include "physics/Patchwork.h"

#include <algorithm>
#include <limits>

namespace cogwick {
namespace {

namespace clipper = ClipperLib;

constexpr double unitsPerMetre = 1000;
constexpr double weldMargin = 2; // in Clipper's units
constexpr std::size_t anyNumber = std::numeric_limits<std::size_t>::max();

/// Thrown to give a weld up, from however deep in its patches.
struct TooIntricate : std::exception {};

void giveUpIfOver(std::size_t mostPoints, std::size_t points) {
    if (points > mostPoints) {
        throw TooIntricate();
    }
}

/// The same operation, but it gives up once its patches have made more than `mostPoints` in all.
patchwork::Operation limited(patchwork::Operation operation, std::size_t mostPoints) {
    return [operation = std::move(operation), mostPoints,
            spent = std::size_t{0}](const patchwork::Operands& patch) mutable {
        // A patch that couldn't be cut smaller takes quadratic time, whatever it makes.
        constexpr std::size_t pairsPerPoint = 1024;
        const std::size_t given =
            patchwork::pointCount(patch.subject) + patchwork::pointCount(patch.clip);
        spent += given > patchwork::mostPointsInAPatch ? given * given / pairsPerPoint : 0;
        giveUpIfOver(mostPoints, spent);
        clipper::Paths result = operation(patch);
        spent += patchwork::pointCount(result);
        giveUpIfOver(mostPoints, spent);
        return result;
    };
}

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

clipper::Paths combine(clipper::ClipType operation, const patchwork::Operands& operands,
                       std::size_t mostPoints = anyNumber) {
    const auto combinePatch = [=](const patchwork::Operands& patch) {
        return combineAtOnce(operation, patch);
    };
    return patchwork::inPatches(limited(combinePatch, mostPoints), operands, 0);
}

/// The rings may overlap.
clipper::Paths offset(clipper::Paths paths, double units, std::size_t mostPoints = anyNumber) {
    constexpr double miterLimit = 4;
    const auto offsetAtOnce = [=](const patchwork::Operands& patch) {
        clipper::ClipperOffset engine(miterLimit);
        engine.AddPaths(combineAtOnce(clipper::ctUnion, patch), clipper::jtMiter,
                        clipper::etClosedPolygon);
        clipper::Paths result;
        engine.Execute(result, units);
        return result;
    };
    return patchwork::inPatches(limited(offsetAtOnce, mostPoints), {std::move(paths)},
                                miterLimit * std::abs(units));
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
clipper::Paths grownParts(std::span<const Region> parts, std::size_t mostPoints) {
    constexpr std::size_t mostGrownTogether = 16;
    if (parts.size() <= mostGrownTogether) {
        clipper::Paths rings;
        for (const Region& part : parts) {
            std::ranges::move(toPaths(part), std::back_inserter(rings));
        }
        return offset(std::move(rings), weldMargin, mostPoints);
    }
    const std::size_t half = parts.size() / 2;
    clipper::Paths rings = grownParts(parts.first(half), mostPoints);
    std::ranges::move(grownParts(parts.subspan(half), mostPoints), std::back_inserter(rings));
    // Merging now loses the edges that are buried. It pays where it is cheap, and in a heap.
    if (patchwork::pointCount(rings) <= patchwork::mostPointsInAPatch || isHeap(parts)) {
        return combine(clipper::ctUnion, {std::move(rings)}, mostPoints);
    }
    giveUpIfOver(mostPoints, patchwork::pointCount(rings));
    return rings;
}

Region weld(std::span<const Region> parts, std::size_t mostPoints) {
    return toRegion(offset(grownParts(parts, mostPoints), -weldMargin, mostPoints));
}

/// About how many pairs of the parts have bounds that overlap, judged by a sample.
std::size_t overlappingPairs(std::span<const Region> parts) {
    constexpr std::size_t samples = 32;
    std::vector<RectF> bounds;
    for (const Region& part : parts) {
        if (!part.empty()) {
            bounds.push_back(boundsOf(part));
        }
    }
    const std::size_t stride = 1 + bounds.size() / samples;
    std::size_t overlaps = 0;
    for (std::size_t i = 0; i < bounds.size(); i += stride) {
        overlaps += static_cast<std::size_t>(std::ranges::count_if(
            bounds, [&](const RectF& other) { return other.overlaps(bounds[i]); }));
    }
    return overlaps * stride / 2;
}

/// The ring with only its corners, anticlockwise. Nothing if that isn't yet a region.
std::optional<Region> asSimpleRegion(clipper::Path ring) {
    constexpr double straight = 1e-6; // How far from a line a point is still on it.
    clipper::CleanPolygon(ring, straight);
    if (!clipper::Orientation(ring)) {
        clipper::ReversePath(ring);
    }
    Region region = toRegion({std::move(ring)});
    if (region.front().empty() || !isSimple(region.front())) {
        return std::nullopt;
    }
    return region;
}

} // namespace

Polygon outlineOf(const RotatedRectF& rect) {
    const std::array corners = rect.corners();
    return {corners.begin(), corners.end()};
}

Region regionInside(const Polygon& ring) {
    constexpr std::size_t manyPoints = 4096; // From here on it pays to try doing without Clipper.
    clipper::Paths paths = toPaths({ring});
    if (std::optional<Region> simple =
            ring.size() >= manyPoints ? asSimpleRegion(paths.front()) : std::nullopt) {
        return std::move(*simple);
    }
    return toRegion(combine(clipper::ctUnion, {std::move(paths)}));
}

Region welded(std::span<const Region> parts) {
    return weld(parts, anyNumber);
}

std::optional<Region> WeldBudget::tryWelding(std::span<const Region> parts) {
    // Box2D 2.4 lists every pair of shapes that overlap, so a heap costs more apart than welded.
    constexpr std::size_t pairsPerPoint = 100;
    const std::size_t mostPoints = std::max(_pointsLeft, overlappingPairs(parts) / pairsPerPoint);
    if (mostPoints == 0) {
        return std::nullopt;
    }
    try {
        Region whole = weld(parts, mostPoints);
        for (const Polygon& ring : whole) {
            _pointsLeft -= std::min(_pointsLeft, ring.size());
        }
        return whole;
    } catch (const TooIntricate&) {
        _pointsLeft /= 2; // Simpler ground still gets its turn, and the waste stays bounded.
        return std::nullopt;
    }
}

Region WeldBudget::weldOrGather(std::span<const Region> parts) {
    if (std::optional<Region> whole = tryWelding(parts)) {
        return std::move(*whole);
    }
    Region gathered;
    for (const Region& part : parts) {
        gathered.insert(gathered.end(), part.begin(), part.end());
    }
    return gathered;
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
    int turns = 0;
    for (const Polygon& polygon : region) {
        Vec2 from = polygon.back();
        for (const Vec2 to : polygon) {
            if ((from.y > point.y) != (to.y > point.y) &&
                (cross(to - from, point - from) > 0) == (to.y > from.y)) {
                turns += to.y > from.y ? 1 : -1;
            }
            from = to;
        }
    }
    return turns != 0;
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

} // namespace cogwick
