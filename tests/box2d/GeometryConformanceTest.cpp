// Box2D's math, hulls and masses. It passes unchanged on both.

#include "box2d/BareWorld.h"
#include "box2d/Vec2Near.h"

#include <box2d/collision.h>
#include <box2d/id.h>
#include <box2d/math_functions.h>
#include <box2d/types.h>

#include <random>

namespace cogwick {
namespace {

TEST(Box2dGeometry, VectorsHaveOperatorsAndFunctions) {
    b2Vec2 v{3, 4};
    EXPECT_TRUE((2 * v - v * 3 + -v == b2Vec2{-6, -8}) && v != b2Vec2_zero);
    EXPECT_EQ(b2Length(v), 5);
    EXPECT_EQ(b2Dot(v, {1, 2}), 11);
    EXPECT_EQ(b2Cross(v, {1, 2}), 2);
    EXPECT_TRUE(vec2Near(b2CrossSV(2, v), {-8, 6}));
    EXPECT_TRUE(vec2Near(b2CrossVS(v, 2), {8, -6}));
    EXPECT_TRUE(vec2Near(b2MulSub(b2MulAdd(v, 3, v), 2, v), b2MulSV(2, v)));
    EXPECT_TRUE(vec2Near(b2Lerp(v, {7, 0}, 0.25F), {4, 3}));
    EXPECT_TRUE(vec2Near(b2Clamp(b2Abs(b2Neg(v)), {0, 5}, {1, 9}), {1, 5}));
    EXPECT_TRUE(vec2Near(b2Normalize(v), {0.6F, 0.8F}));
    EXPECT_TRUE(vec2Near(b2Normalize(b2Vec2_zero), {0, 0}));
    v += {1, 1};
    v *= 2;
    v -= {8, 0};
    EXPECT_TRUE(vec2Near(v, {0, 10}));
}

TEST(Box2dGeometry, RotationsAndTransformsCompose) {
    const b2Transform frame{{1, 2}, b2MakeRot(B2_PI / 2)};

    EXPECT_NEAR(b2Rot_GetAngle(b2MulRot(b2MakeRot(1), b2MakeRot(0.5F))), 1.5, 0.005);
    EXPECT_NEAR(b2RelativeAngle(b2MakeRot(-3), b2MakeRot(3)), 2 * B2_PI - 6, 0.005);
    EXPECT_NEAR(b2UnwindAngle(7), 7 - 2 * B2_PI, 1e-5);
    EXPECT_NEAR(b2Rot_GetAngle(b2NLerp(b2Rot_identity, frame.q, 0.5F)), B2_PI / 4, 1e-3);
    EXPECT_TRUE(vec2Near(b2TransformPoint(frame, {1, 0}), {1, 3}));
    EXPECT_TRUE(vec2Near(b2InvTransformPoint(frame, {1, 3}), {1, 0}));
    EXPECT_TRUE(vec2Near(b2MulTransforms(frame, frame).p, {-1, 3}));
    EXPECT_TRUE(vec2Near(b2InvMulTransforms(frame, b2Transform_identity).p, {-2, 1}));
}

TEST(Box2dGeometry, BoxesContainAndOverlap) {
    const b2AABB left{{0, 0}, {2, 2}};
    const b2AABB right{{2, 1}, {4, 2}};
    const b2AABB both = b2AABB_Union(left, right);

    EXPECT_TRUE(b2AABB_Overlaps(left, right) && b2AABB_Contains(both, right));
    EXPECT_FALSE(b2AABB_Overlaps(left, {{3, 0}, {4, 1}}) || b2AABB_Contains(left, both));
    EXPECT_TRUE(vec2Near(b2AABB_Center(both), b2AABB_Extents(both)));
}

TEST(Box2dGeometry, AHullDropsPointsThatAreInsideInLineOrRepeated) {
    const b2Vec2 points[] = {{0, 0}, {0, 3}, {1, 1}, {3, 0}, {1.5F, -0.005F}, {3.01F, 0}};

    const b2Hull hull = b2ComputeHull(points, 6);

    ASSERT_EQ(hull.count, 3);
    const b2Polygon triangle = b2MakeOffsetPolygon(&hull, {5, 0}, {0, 1});
    EXPECT_TRUE(vec2Near(triangle.centroid, {4, 1}));
    for (int i = 0; i < 3; ++i) {
        EXPECT_GT(b2Dot(triangle.normals[i], triangle.vertices[i] - triangle.centroid), 0);
    }
}

TEST(Box2dGeometry, TooFewTooManyOrTooFlatGiveNoHull) {
    const b2Vec2 curve[] = {{0, 0},  {1, 1},  {2, 4},  {3, 9}, {4, 16},
                            {5, 25}, {6, 36}, {7, 49}, {8, 64}};
    const b2Vec2 flat[] = {{0, 0}, {1, 0.009F}, {2, 0}};
    const b2Vec2 same[] = {{1, 1}, {1, 1}, {1, 1}};

    EXPECT_EQ(b2ComputeHull(curve, 2).count, 0);
    EXPECT_EQ(b2ComputeHull(curve, 8).count, 8);
    EXPECT_EQ(b2ComputeHull(curve, 9).count, 0);
    EXPECT_EQ(b2ComputeHull(flat, 3).count, 0);
    EXPECT_EQ(b2ComputeHull(same, 3).count, 0);
}

TEST(Box2dGeometry, EveryHullCanBeDroppedOnAFloor) {
    std::mt19937 random(1);
    const auto within = [&](float size) {
        return size * static_cast<float>(random() % 1000) / 1000;
    };
    for (int i = 0; i < 200; ++i) {
        b2Vec2 points[B2_MAX_POLYGON_VERTICES];
        for (b2Vec2& point : points) {
            point = {within(i % 2 == 0 ? 0.05F : 10), within(i % 3 == 0 ? 1 : 0.03F)};
        }
        const b2Hull hull = b2ComputeHull(points, 3 + i % 6);
        if (hull.count > 0) {
            BareWorld world;
            world.floor();
            const b2Polygon polygon = b2MakePolygon(&hull, 0);
            const b2BodyId body = world.body(b2_dynamicBody, {0, 0.1F});
            b2CreatePolygonShape(body, &world.shapeDef, &polygon);
            world.step(20);
            EXPECT_GT(b2Body_GetWorldCenterOfMass(body).y, -0.02) << i;
        }
    }
}

TEST(Box2dGeometry, AShapesInertiaIsAboutTheOrigin) {
    const b2Circle circle{{2, 0}, 1};
    const b2Capsule capsule{{-1, 0}, {1, 0}, 1};
    const b2Polygon box = b2MakeOffsetBox(1, 0.5F, {0, 3}, b2Rot_identity);
    const b2Polygon rounded = b2MakeRoundedBox(1, 0.5F, 0.5F);

    EXPECT_NEAR(b2ComputeCircleMass(&circle, 1).rotationalInertia, B2_PI * (0.5 + 4), 1e-4);
    EXPECT_NEAR(b2ComputeCapsuleMass(&capsule, 2).mass, 2 * (4 + B2_PI), 1e-4);
    EXPECT_NEAR(b2ComputePolygonMass(&box, 1).rotationalInertia, 2 * (5 / 12.0 + 9), 1e-4);
    EXPECT_NEAR(b2ComputePolygonMass(&rounded, 1).mass, 3 * 2,
                0.01); // As if its corners were sharp.
}

} // namespace
} // namespace cogwick
