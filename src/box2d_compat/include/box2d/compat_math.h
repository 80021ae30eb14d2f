#pragma once

// Box2D 3.1's vectors, rotations and boxes. Trigonometry is worked in double, because C libraries
// differ in the last bit of the float functions.

#include <cfloat>
#include <cmath>

#define B2_PI 3.14159265359F

namespace b2compat {

struct b2Vec2 {
    float x, y;
};
struct b2Rot {
    float c, s;
};
struct b2Transform {
    b2Vec2 p;
    b2Rot q;
};
struct b2AABB {
    b2Vec2 lowerBound, upperBound;
};

inline constexpr b2Vec2 b2Vec2_zero{0, 0};
inline constexpr b2Rot b2Rot_identity{1, 0};
inline constexpr b2Transform b2Transform_identity{b2Vec2_zero, b2Rot_identity};

inline b2Vec2 operator+(b2Vec2 a, b2Vec2 b) {
    return {a.x + b.x, a.y + b.y};
}
inline b2Vec2 operator-(b2Vec2 a, b2Vec2 b) {
    return {a.x - b.x, a.y - b.y};
}
inline b2Vec2 operator-(b2Vec2 v) {
    return {-v.x, -v.y};
}
inline b2Vec2 operator*(float scale, b2Vec2 v) {
    return {scale * v.x, scale * v.y};
}
inline b2Vec2 operator*(b2Vec2 v, float scale) {
    return scale * v;
}
inline void operator+=(b2Vec2& a, b2Vec2 b) {
    a = a + b;
}
inline void operator-=(b2Vec2& a, b2Vec2 b) {
    a = a - b;
}
inline void operator*=(b2Vec2& v, float scale) {
    v = scale * v;
}
inline bool operator==(b2Vec2 a, b2Vec2 b) {
    return a.x == b.x && a.y == b.y;
}

inline int b2MinInt(int a, int b) {
    return b < a ? b : a;
}
inline int b2MaxInt(int a, int b) {
    return a < b ? b : a;
}
inline int b2AbsInt(int value) {
    return b2MaxInt(value, -value);
}
inline int b2ClampInt(int value, int lower, int upper) {
    return b2MaxInt(lower, b2MinInt(value, upper));
}
inline float b2MinFloat(float a, float b) {
    return b < a ? b : a;
}
inline float b2MaxFloat(float a, float b) {
    return a < b ? b : a;
}
inline float b2AbsFloat(float value) {
    return std::abs(value);
}
inline float b2ClampFloat(float value, float lower, float upper) {
    return b2MinFloat(b2MaxFloat(value, lower), upper);
}
inline bool b2IsValidFloat(float value) {
    return std::isfinite(value);
}

inline b2Vec2 b2Add(b2Vec2 a, b2Vec2 b) {
    return a + b;
}
inline b2Vec2 b2Sub(b2Vec2 a, b2Vec2 b) {
    return a - b;
}
inline b2Vec2 b2Neg(b2Vec2 v) {
    return -v;
}
inline b2Vec2 b2Mul(b2Vec2 a, b2Vec2 b) {
    return {a.x * b.x, a.y * b.y};
}
inline b2Vec2 b2MulSV(float scale, b2Vec2 v) {
    return scale * v;
}
inline b2Vec2 b2MulAdd(b2Vec2 a, float scale, b2Vec2 b) {
    return a + scale * b;
}
inline b2Vec2 b2MulSub(b2Vec2 a, float scale, b2Vec2 b) {
    return a - scale * b;
}
inline b2Vec2 b2Lerp(b2Vec2 from, b2Vec2 to, float share) {
    return (1 - share) * from + share * to;
}
inline b2Vec2 b2Abs(b2Vec2 v) {
    return {std::abs(v.x), std::abs(v.y)};
}
inline b2Vec2 b2Min(b2Vec2 a, b2Vec2 b) {
    return {b2MinFloat(a.x, b.x), b2MinFloat(a.y, b.y)};
}
inline b2Vec2 b2Max(b2Vec2 a, b2Vec2 b) {
    return {b2MaxFloat(a.x, b.x), b2MaxFloat(a.y, b.y)};
}
inline b2Vec2 b2Clamp(b2Vec2 v, b2Vec2 lower, b2Vec2 upper) {
    return b2Min(b2Max(v, lower), upper);
}
inline b2Vec2 b2LeftPerp(b2Vec2 v) {
    return {-v.y, v.x};
}
inline b2Vec2 b2RightPerp(b2Vec2 v) {
    return {v.y, -v.x};
}
inline float b2Dot(b2Vec2 a, b2Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
inline float b2Cross(b2Vec2 a, b2Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
inline b2Vec2 b2CrossSV(float scale, b2Vec2 v) {
    return scale * b2LeftPerp(v);
}
inline b2Vec2 b2CrossVS(b2Vec2 v, float scale) {
    return scale * b2RightPerp(v);
}
inline float b2LengthSquared(b2Vec2 v) {
    return b2Dot(v, v);
}
inline float b2Length(b2Vec2 v) {
    return std::sqrt(b2LengthSquared(v));
}
inline float b2DistanceSquared(b2Vec2 a, b2Vec2 b) {
    return b2LengthSquared(b - a);
}
inline float b2Distance(b2Vec2 a, b2Vec2 b) {
    return b2Length(b - a);
}
/// Zero, for a vector too short to have a direction.
inline b2Vec2 b2Normalize(b2Vec2 v) {
    const float length = b2Length(v);
    return length < FLT_EPSILON ? b2Vec2_zero : (1 / length) * v;
}
inline b2Vec2 b2GetLengthAndNormalize(float* length, b2Vec2 v) {
    *length = b2Length(v);
    return b2Normalize(v);
}
inline bool b2IsValidVec2(b2Vec2 v) {
    return std::isfinite(v.x) && std::isfinite(v.y);
}

inline float b2Atan2(float y, float x) {
    return static_cast<float>(std::atan2(double{y}, double{x}));
}
/// Into the range from -π to π. A remainder is exact, so it is the same everywhere.
inline float b2UnwindAngle(float radians) {
    return std::remainder(radians, 2 * B2_PI);
}
inline b2Rot b2MakeRot(float radians) {
    return {static_cast<float>(std::cos(double{radians})),
            static_cast<float>(std::sin(double{radians}))};
}
inline float b2Rot_GetAngle(b2Rot q) {
    return b2Atan2(q.s, q.c);
}
inline b2Vec2 b2Rot_GetXAxis(b2Rot q) {
    return {q.c, q.s};
}
inline b2Vec2 b2Rot_GetYAxis(b2Rot q) {
    return {-q.s, q.c};
}
inline b2Vec2 b2RotateVector(b2Rot q, b2Vec2 v) {
    return v.x * b2Rot_GetXAxis(q) + v.y * b2Rot_GetYAxis(q);
}
inline b2Vec2 b2InvRotateVector(b2Rot q, b2Vec2 v) {
    return b2RotateVector({q.c, -q.s}, v);
}
inline b2Rot b2MulRot(b2Rot a, b2Rot b) {
    const b2Vec2 axis = b2RotateVector(a, b2Rot_GetXAxis(b));
    return {axis.x, axis.y};
}
inline b2Rot b2InvMulRot(b2Rot a, b2Rot b) {
    return b2MulRot({a.c, -a.s}, b);
}
inline float b2RelativeAngle(b2Rot to, b2Rot from) {
    return b2Rot_GetAngle(b2InvMulRot(from, to));
}
inline b2Rot b2NormalizeRot(b2Rot q) {
    const b2Vec2 axis = b2Normalize(b2Rot_GetXAxis(q));
    return {axis.x, axis.y};
}
inline b2Rot b2NLerp(b2Rot from, b2Rot to, float share) {
    const b2Vec2 axis = b2Lerp(b2Rot_GetXAxis(from), b2Rot_GetXAxis(to), share);
    return b2NormalizeRot({axis.x, axis.y});
}

inline b2Vec2 b2TransformPoint(b2Transform frame, b2Vec2 point) {
    return b2RotateVector(frame.q, point) + frame.p;
}
inline b2Vec2 b2InvTransformPoint(b2Transform frame, b2Vec2 point) {
    return b2InvRotateVector(frame.q, point - frame.p);
}
inline b2Transform b2MulTransforms(b2Transform a, b2Transform b) {
    return {b2TransformPoint(a, b.p), b2MulRot(a.q, b.q)};
}
inline b2Transform b2InvMulTransforms(b2Transform a, b2Transform b) {
    return {b2InvTransformPoint(a, b.p), b2InvMulRot(a.q, b.q)};
}

inline b2Vec2 b2AABB_Center(b2AABB box) {
    return 0.5F * (box.lowerBound + box.upperBound);
}
inline b2Vec2 b2AABB_Extents(b2AABB box) {
    return 0.5F * (box.upperBound - box.lowerBound);
}
inline b2AABB b2AABB_Union(b2AABB a, b2AABB b) {
    return {b2Min(a.lowerBound, b.lowerBound), b2Max(a.upperBound, b.upperBound)};
}
inline bool b2AABB_Contains(b2AABB outer, b2AABB inner) {
    const b2AABB both = b2AABB_Union(outer, inner);
    return both.lowerBound == outer.lowerBound && both.upperBound == outer.upperBound;
}
inline bool b2AABB_Overlaps(b2AABB a, b2AABB b) {
    const b2Vec2 shared = b2Min(a.upperBound, b.upperBound) - b2Max(a.lowerBound, b.lowerBound);
    return shared.x >= 0 && shared.y >= 0;
}

} // namespace b2compat
