#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <span>
#include <vector>

namespace cogwick {

inline constexpr float pi = std::numbers::pi_v<float>;

constexpr float toRadians(float degrees) {
    return degrees * (pi / 180);
}
constexpr float toDegrees(float radians) {
    return radians * (180 / pi);
}

/// A point or a direction. In the world the unit is the metre and y is up.
struct Vec2 {
    float x = 0;
    float y = 0;

    bool operator==(const Vec2&) const = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr Vec2 operator-(Vec2 a) {
    return {-a.x, -a.y};
}
constexpr Vec2 operator*(Vec2 a, float factor) {
    return {a.x * factor, a.y * factor};
}
constexpr Vec2 operator/(Vec2 a, float divisor) {
    return {a.x / divisor, a.y / divisor};
}
constexpr Vec2& operator+=(Vec2& a, Vec2 b) {
    return a = a + b;
}
/// Each axis by its own factor.
constexpr Vec2 scaled(Vec2 a, Vec2 factors) {
    return {a.x * factors.x, a.y * factors.y};
}
constexpr float dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
constexpr float cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
constexpr Vec2 lerp(Vec2 from, Vec2 to, float fraction) {
    return from + (to - from) * fraction;
}
/// A quarter turn counter-clockwise.
constexpr Vec2 turnedLeft(Vec2 a) {
    return {-a.y, a.x};
}
constexpr Vec2 turnedRight(Vec2 a) {
    return {a.y, -a.x};
}
inline float length(Vec2 a) {
    return std::sqrt(dot(a, a));
}
inline float angleOf(Vec2 a) {
    // In double, because C libraries differ in the last bit of atan2f.
    return static_cast<float>(std::atan2(double{a.y}, double{a.x}));
}
inline bool isFinite(Vec2 a) {
    return std::isfinite(a.x) && std::isfinite(a.y);
}

/// The zero vector stays zero.
Vec2 normalized(Vec2 a);
Vec2 rotated(Vec2 a, float radians);

/// An axis-aligned rectangle.
struct RectF {
    Vec2 min;
    Vec2 max;

    static RectF around(Vec2 center, Vec2 size) { return {center - size / 2, center + size / 2}; }
    /// There must be at least one point.
    static RectF covering(std::span<const Vec2> points);

    Vec2 center() const { return (min + max) / 2; }
    Vec2 size() const { return max - min; }
    bool contains(Vec2 point) const { return overlaps({point, point}); }
    bool overlaps(const RectF& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y &&
               other.min.y <= max.y;
    }
    RectF grown(float margin) const {
        return {min - Vec2{margin, margin}, max + Vec2{margin, margin}};
    }
    RectF united(const RectF& other) const {
        return {{std::min(min.x, other.min.x), std::min(min.y, other.min.y)},
                {std::max(max.x, other.max.x), std::max(max.y, other.max.y)}};
    }
};

/// A rectangle turned about its centre.
struct RotatedRectF {
    Vec2 center;
    Vec2 size;
    float angle = 0; ///< Radians, counter-clockwise.

    bool operator==(const RotatedRectF&) const = default;

    Vec2 toWorld(Vec2 local) const { return center + rotated(local, angle); }
    Vec2 toLocal(Vec2 world) const { return rotated(world - center, -angle); }
    /// Counter-clockwise from the lower left.
    std::array<Vec2, 4> corners() const;
    RectF bounds() const;
};

/// The pose part of the way between two, turning the short way round.
RotatedRectF lerp(const RotatedRectF& from, const RotatedRectF& to, float fraction);

/// A closed ring of points. Solid lies to the left of each edge: an outline runs
/// counter-clockwise, and a hole clockwise.
using Polygon = std::vector<Vec2>;

/// Shortens a segment to the part inside `area`. False if there is none.
bool clipSegment(Vec2& from, Vec2& to, const RectF& area);
/// The part of a polygon inside `area`. Separate pieces stay joined along its border.
Polygon clipPolygon(const Polygon& polygon, const RectF& area);

} // namespace cogwick
