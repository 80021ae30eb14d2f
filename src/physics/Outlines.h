#pragma once

#include "cogwick/core/Geometry.h"

#include <optional>
#include <utility>

namespace cogwick {

/// An area as outlines and holes that don't cross. The functions here work to the millimetre.
using Region = std::vector<Polygon>;

/// Exact, unlike the rest.
Polygon outlineOf(const RotatedRectF& rect);
/// The area inside a ring of either winding.
Region regionInside(const Polygon& ring);
/// The area of all the parts together. Cracks of a few millimetres between them are closed.
Region welded(std::span<const Region> parts);
Region difference(const Region& from, const Region& taken);
Region intersection(const Region& a, const Region& b);
/// Grown by `margin`, or shrunk if that is negative.
Region inflated(const Region& region, float margin);
Region shifted(Region region, Vec2 offset);
/// Its outlines may overlap.
bool contains(const Region& region, Vec2 point);
/// The region must not be empty.
RectF boundsOf(const Region& region);

/// Bounds the time spent on welds that can be done without: those that only smooth the way over
/// seams. It counts points and not seconds, so a level is welded alike on every machine.
class WeldBudget {
public:
    /// `welded(parts)`, or nothing if its outlines grow more intricate than is left to spend.
    std::optional<Region> tryWelding(std::span<const Region> parts);
    /// The same, but failing that it gives all the parts' own outlines, which may overlap.
    Region weldOrGather(std::span<const Region> parts);

private:
    std::size_t _pointsLeft = 100'000;
};

/// The rings as Box2D's chains need them: four points or more, and no two close together.
/// Slivers too small for that are left out.
Region asChainLoops(const Region& region);

/// How often its edges pass the heights of its points, which is the most that the functions above
/// cost: that of a line whose edges are too long to cut into patches.
std::size_t jaggednessOf(std::span<const Vec2> points);

} // namespace cogwick
