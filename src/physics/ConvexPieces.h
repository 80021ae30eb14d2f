#pragma once

#include "cogwick/physics/Box2d.h"
#include "physics/Outlines.h"

namespace cogwick {

/// Cuts an area into shapes that Box2D takes: convex, and of at most eight corners. Slivers too
/// thin for it are left out.
std::vector<b2Polygon> convexPieces(const Region& region);

float areaOf(const std::vector<b2Polygon>& pieces);

} // namespace cogwick
