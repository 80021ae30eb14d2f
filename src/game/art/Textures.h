#pragma once

#include "physics/Outlines.h"

// Patterns to paint within a region, laid out over `bounds`. Each is empty for bounds too large to
// be worth it.
namespace cogwick::textures {

/// The gaps between bricks, planks or plates of that size.
Region joints(const Region& region, const RectF& bounds, Vec2 course);
/// Rounded stones of about that size.
Region stones(const Region& region, const RectF& bounds, Vec2 size);

} // namespace cogwick::textures
