#include "game/objects/AreaField.h"

#include "cogwick/game/CommonFields.h"
#include "physics/ConvexPieces.h"
#include "physics/Crossings.h"
#include "physics/Outlines.h"

#include <fmt/format.h>

namespace cogwick {

std::optional<FieldFault> checkArea(const LevelObject& object, std::string_view key) {
    constexpr std::size_t mostPoints = 1000;
    constexpr auto leastArea = static_cast<float>(fields::minSize * fields::minSize);
    const Polygon& points = object.points(key);
    if (points.size() < 3 || points.size() > mostPoints) {
        return FieldFault{key, fmt::format("needs from 3 points to the limit of {}, found {}",
                                           mostPoints, points.size())};
    }
    if (const auto crossing = findCrossing(points, true)) {
        return FieldFault{key, fmt::format("the line crosses itself, after points {} and {}",
                                           crossing->first, crossing->second)};
    }
    const Region region = regionInside(points);
    if (region.empty() ||
        areaOf(convexPieces(shifted(region, -boundsOf(region).center()))) < leastArea) {
        return FieldFault{key, "the points enclose no area, or too thin a one"};
    }
    return std::nullopt;
}

} // namespace cogwick
