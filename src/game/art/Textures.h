#pragma once

#include "physics/Outlines.h"

// Patterns to paint within a region. Each is empty for a region too large to be worth it.
namespace cogwick::textures {

/// The gaps between bricks, planks or plates of that size.
Region joints(const Region& region, Vec2 course);
/// Rounded stones of about that size. Each `seed` scatters them differently.
Region stones(const Region& region, Vec2 size, std::uint64_t seed);

} // namespace cogwick::textures
