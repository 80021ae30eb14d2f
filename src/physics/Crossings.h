#pragma once

#include "cogwick/core/Geometry.h"

#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace cogwick {

/// The indices at which two segments of a line that cross each other start.
std::optional<std::pair<std::size_t, std::size_t>> findCrossing(std::span<const Vec2> points,
                                                                bool closed);

/// Whether no edge of the ring so much as touches another, but for its two neighbours.
bool isSimple(std::vector<Vec2> ring);

} // namespace cogwick
