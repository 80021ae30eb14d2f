#include "cogwick/core/Geometry.h"

#include <algorithm>

namespace cogwick {
namespace {

/// The points p with dot(p, outward) <= limit.
struct HalfPlane {
    Vec2 outward;
    float limit;

    float excess(Vec2 point) const { return dot(point, outward) - limit; }
    Vec2 crossing(Vec2 from, Vec2 to) const {
        return lerp(from, to, excess(from) / (excess(from) - excess(to)));
    }
};

std::array<HalfPlane, 4> sidesOf(const RectF& area) {
    return {{{{1, 0}, area.max.x},
             {{0, 1}, area.max.y},
             {{-1, 0}, -area.min.x},
             {{0, -1}, -area.min.y}}};
}

} // namespace

Vec2 normalized(Vec2 a) {
    const float size = length(a);
    return size > 0 ? a / size : Vec2{};
}

Vec2 rotated(Vec2 a, float radians) {
    return a * std::cos(radians) + turnedLeft(a) * std::sin(radians);
}

RectF RectF::covering(std::span<const Vec2> points) {
    RectF result{points.front(), points.front()};
    for (const Vec2 point : points) {
        result = result.united({point, point});
    }
    return result;
}

std::array<Vec2, 4> RotatedRectF::corners() const {
    const Vec2 axis = rotated({1, 0}, angle);
    const Vec2 right = axis * (size.x / 2);
    const Vec2 up = turnedLeft(axis) * (size.y / 2);
    return {center - right - up, center + right - up, center + right + up, center - right + up};
}

RectF RotatedRectF::bounds() const {
    return RectF::covering(corners());
}

RotatedRectF lerp(const RotatedRectF& from, const RotatedRectF& to, float fraction) {
    if (fraction >= 1) {
        return to;
    }
    const float turn = std::remainder(to.angle - from.angle, 2 * pi);
    return {lerp(from.center, to.center, fraction), lerp(from.size, to.size, fraction),
            from.angle + turn * fraction};
}

bool clipSegment(Vec2& from, Vec2& to, const RectF& area) {
    for (const HalfPlane& side : sidesOf(area)) {
        const bool fromOutside = side.excess(from) > 0;
        const bool toOutside = side.excess(to) > 0;
        if (fromOutside && toOutside) {
            return false;
        }
        if (fromOutside || toOutside) {
            (fromOutside ? from : to) = side.crossing(from, to);
        }
    }
    return true;
}

Polygon clipPolygon(const Polygon& polygon, const RectF& area) {
    Polygon result = polygon;
    for (const HalfPlane& side : sidesOf(area)) {
        Polygon kept;
        for (std::size_t i = 0; i < result.size(); ++i) {
            const Vec2 from = result[i];
            const Vec2 to = result[(i + 1) % result.size()];
            const bool inside = side.excess(from) <= 0;
            if (inside) {
                kept.push_back(from);
            }
            if (inside != (side.excess(to) <= 0)) {
                kept.push_back(side.crossing(from, to));
            }
        }
        result = std::move(kept);
    }
    return result;
}

} // namespace cogwick
