#include "physics/Patchwork.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>

namespace cogwick::patchwork {
namespace {

using ClipperLib::cInt;
using ClipperLib::IntPoint;
using ClipperLib::Path;

/// How far rounding may move a point off its edge, in Clipper's units.
constexpr cInt roundingError = 2;

/// All that lies on one side of a level or upright line.
struct Side {
    cInt IntPoint::*across; ///< The coordinate that is the same all along the line.
    cInt at;                ///< Its value there.
    cInt direction;         ///< 1 for the side where it is greater, and -1 for the other.

    cInt IntPoint::*along() const { return across == &IntPoint::X ? &IntPoint::Y : &IntPoint::X; }
    bool holds(IntPoint point) const { return (point.*across - at) * direction > 0; }
    Side opposite() const { return {across, at, -direction}; }
    Side widened(cInt margin) const { return {across, at - direction * margin, direction}; }

    /// Where the line meets an edge that has one end on each side.
    IntPoint crossing(IntPoint inside, IntPoint outside) const {
        const double share = static_cast<double>(at - inside.*across) /
                             static_cast<double>(outside.*across - inside.*across);
        IntPoint point = inside;
        point.*across = at;
        point.*along() +=
            std::llround(share * static_cast<double>(outside.*along() - inside.*along()));
        return point;
    }
};

/// What is left of some rings on one side of a line.
struct Cuttings {
    Paths rings; ///< Those that the line missed.
    Paths arcs;  ///< The parts of the others. Each starts and ends on the line.
};

void cut(Paths rings, const Side& side, Cuttings& kept) {
    for (Path& ring : rings) {
        const auto outside =
            std::ranges::find_if(ring, [&](IntPoint point) { return !side.holds(point); });
        if (outside == ring.end()) {
            kept.rings.push_back(std::move(ring));
            continue;
        }
        // Once round from a point outside, so that every arc is seen from its start.
        IntPoint from = *outside;
        const auto goTo = [&](IntPoint to) {
            if (side.holds(to)) {
                if (!side.holds(from)) {
                    kept.arcs.push_back({side.crossing(to, from)});
                }
                kept.arcs.back().push_back(to);
            } else if (side.holds(from)) {
                kept.arcs.back().push_back(side.crossing(from, to));
            }
            from = to;
        };
        std::for_each(outside + 1, ring.end(), goTo);
        std::for_each(ring.begin(), outside + 1, goTo);
    }
}

bool liesOnEdge(IntPoint point, IntPoint from, IntPoint to) {
    const auto edgeX = static_cast<double>(to.X - from.X);
    const auto edgeY = static_cast<double>(to.Y - from.Y);
    const auto x = static_cast<double>(point.X - from.X);
    const auto y = static_cast<double>(point.Y - from.Y);
    const double share = std::clamp(
        (x * edgeX + y * edgeY) / std::max(edgeX * edgeX + edgeY * edgeY, 1.0), 0.0, 1.0);
    const double missX = x - share * edgeX;
    const double missY = y - share * edgeY;
    return missX * missX + missY * missY <= roundingError * roundingError;
}

/// Adds an arc to a ring, up to where the next arc takes over. An edge that was only cut in two
/// becomes one edge again.
void appendArc(Path& ring, const Path& arc, const Path& next) {
    ring.insert(ring.end(), arc.begin() + 1, arc.end() - 1);
    const IntPoint before = ring.back();
    if (!liesOnEdge(arc.back(), before, next[1]) || !liesOnEdge(next.front(), before, next[1])) {
        ring.push_back(arc.back());
        if (next.front() != arc.back()) {
            ring.push_back(next.front());
        }
    }
}

/// Joins the arcs into rings: counted along the line, the nth end leads to the nth start. That
/// closes the arcs of one side with edges on the line, and sews those of two sides to each other.
Paths sewn(Cuttings cuttings, const Side& line) {
    const Paths& arcs = cuttings.arcs;
    std::vector<std::size_t> ends(arcs.size());
    std::iota(ends.begin(), ends.end(), 0);
    std::vector<std::size_t> starts = ends;
    std::ranges::stable_sort(ends, {}, [&](auto arc) { return arcs[arc].back().*line.along(); });
    std::ranges::stable_sort(starts, {}, [&](auto arc) { return arcs[arc].front().*line.along(); });
    std::vector<std::size_t> next(arcs.size());
    for (std::size_t i = 0; i < arcs.size(); ++i) {
        next[ends[i]] = starts[i];
    }

    std::vector<bool> used(arcs.size());
    for (std::size_t first = 0; first < arcs.size(); ++first) {
        Path ring;
        for (std::size_t arc = first; !used[arc]; arc = next[arc]) {
            used[arc] = true;
            appendArc(ring, arcs[arc], arcs[next[arc]]);
        }
        if (ring.size() >= 3) {
            cuttings.rings.push_back(std::move(ring));
        }
    }
    return std::move(cuttings.rings);
}

Paths within(const Side& side, const Paths& rings) {
    const auto isInside = [&](IntPoint point) { return side.holds(point); };
    Paths near;
    std::ranges::copy_if(rings, std::back_inserter(near),
                         [&](const Path& ring) { return std::ranges::any_of(ring, isInside); });
    Cuttings kept;
    cut(std::move(near), side, kept);
    return sewn(std::move(kept), side);
}

template <class Visit>
void forEachRing(const Operands& operands, Visit visit) {
    std::ranges::for_each(operands.subject, visit);
    std::ranges::for_each(operands.clip, visit);
}

/// How many points a side would have, with those that the cut makes.
std::size_t pointsWithin(const Side& side, const Operands& operands) {
    std::size_t count = 0;
    forEachRing(operands, [&](const Path& ring) {
        bool wasInside = !ring.empty() && side.holds(ring.back());
        for (const IntPoint point : ring) {
            const bool isInside = side.holds(point);
            count += (isInside ? 1U : 0U) + (isInside != wasInside ? 1U : 0U);
            wasInside = isInside;
        }
    });
    return count;
}

cInt medianOf(const Operands& operands, cInt IntPoint::*coordinate) {
    std::vector<cInt> values;
    forEachRing(operands, [&](const Path& ring) {
        for (const IntPoint point : ring) {
            values.push_back(point.*coordinate);
        }
    });
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

/// One side of the line that best halves the work. Nothing if it isn't worth halving.
std::optional<Side> bestCut(const Operands& operands, cInt overlap) {
    const std::size_t points = pointCount(operands.subject) + pointCount(operands.clip);
    if (points <= mostPointsInAPatch) {
        return std::nullopt;
    }
    std::optional<Side> best;
    std::size_t fewest = points - points / 8; // A cut that saves less only makes more points.
    for (cInt IntPoint::*across : {&IntPoint::X, &IntPoint::Y}) {
        const Side side{across, medianOf(operands, across), 1};
        const std::size_t larger =
            std::max(pointsWithin(side.widened(overlap), operands),
                     pointsWithin(side.opposite().widened(overlap), operands));
        if (larger < fewest) {
            best = side;
            fewest = larger;
        }
    }
    return best;
}

} // namespace

std::size_t pointCount(const Paths& paths) {
    std::size_t count = 0;
    for (const Path& path : paths) {
        count += path.size();
    }
    return count;
}

Paths inPatches(const Operation& operation, const Operands& operands, double reach) {
    // Each patch goes a little beyond the line, so that its result is right all the way up to it.
    const cInt overlap = std::llround(reach) + 2 * roundingError;
    const std::optional<Side> line = bestCut(operands, overlap);
    if (!line) {
        return operation(operands);
    }
    Cuttings results;
    for (const Side side : {*line, line->opposite()}) {
        const Side patch = side.widened(overlap);
        const Operands part{within(patch, operands.subject), within(patch, operands.clip)};
        cut(inPatches(operation, part, reach), side, results);
    }
    return sewn(std::move(results), *line);
}

} // namespace cogwick::patchwork
