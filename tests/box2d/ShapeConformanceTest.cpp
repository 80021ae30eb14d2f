// How Box2D's shapes and chains are made, changed and destroyed. It passes unchanged on both.

#include "box2d/BareWorld.h"
#include "box2d/Vec2Near.h"

namespace cogwick {
namespace {

TEST(Box2dShapes, ASegmentIsSolidFromBothSides) {
    for (const float side : {1.0F, -1.0F}) {
        BareWorld world(-10 * side);
        const b2Segment segment{{-5, 0}, {5, 0}};
        const b2ShapeId shape =
            b2CreateSegmentShape(world.body(b2_staticBody, {0, 0}), &world.shapeDef, &segment);
        const b2BodyId box = world.box(b2_dynamicBody, {0, side});

        world.step(100);

        EXPECT_NEAR(heightOf(box), side / 2, 0.02);
        EXPECT_EQ(b2Shape_GetType(shape), b2_segmentShape);
        EXPECT_TRUE(vec2Near(b2Shape_GetSegment(shape).point2, {5, 0}));
    }
}

TEST(Box2dShapes, ARoundedPolygonHasItsRadiusForContactsRaysPointsAndSensors) {
    BareWorld world;
    world.floor();
    const b2BodyId body = world.body(b2_dynamicBody, {0, 1});
    const b2Polygon rounded = b2MakeRoundedBox(0.5F, 0.5F, 0.5F);
    const b2ShapeId shape = b2CreatePolygonShape(body, &world.shapeDef, &rounded);
    const auto cast = [&](b2Vec2 from, b2Vec2 by) {
        return b2World_CastRayClosest(world.id, from, by, b2DefaultQueryFilter());
    };

    EXPECT_TRUE(vec2Near(cast({3, 1}, {-6, 0}).point, {1, 1}, 0.01F));
    EXPECT_TRUE(vec2Near(cast({3, 1.9F}, {-6, 0}).normal, {0.6F, 0.8F}, 0.02F));
    EXPECT_FALSE(cast({0.8F, 1}, {3, 0}).hit);
    EXPECT_TRUE(b2Shape_TestPoint(shape, {0.95F, 1}));
    EXPECT_FALSE(b2Shape_TestPoint(shape, {0.95F, 1.95F}));

    world.shapeDef.isSensor = true;
    world.box(b2_staticBody, {1.4F, 1});
    world.step(100);
    EXPECT_NEAR(heightOf(body), 1, 0.02);
    EXPECT_EQ(world.sensorBegins, 1);
}

TEST(Box2dShapes, ACapsuleWithNoLengthIsACircle) {
    BareWorld world;
    world.capsule({0, 0}, {0, 0});
    EXPECT_EQ(b2Shape_GetType(world.lastShape), b2_circleShape);

    world.capsule({5, 0}, {0, 1});
    EXPECT_TRUE(b2Shape_TestPoint(world.lastShape, {5.395F, 0}));
}

TEST(Box2dShapes, DestroyingOneEndsItsContactsAndChangesTheMassIfAsked) {
    for (const bool updatesMass : {false, true}) {
        BareWorld world;
        world.floor();
        const b2BodyId body = world.box(b2_dynamicBody, {0, 0.5F});
        const b2Polygon upper = b2MakeOffsetBox(0.5F, 0.5F, {0, 1}, b2Rot_identity);
        b2CreatePolygonShape(body, &world.shapeDef, &upper);
        world.step(100);

        b2DestroyShape(world.lastShape, updatesMass);
        world.step(100);

        EXPECT_FALSE(b2Shape_IsValid(world.lastShape));
        EXPECT_EQ(b2Body_GetShapeCount(body), 1);
        EXPECT_EQ(world.ends.size(), 1U);
        EXPECT_NEAR(heightOf(body), -0.5, 0.02);
        EXPECT_NEAR(b2Body_GetMass(body), updatesMass ? 1 : 2, 1e-5);
        EXPECT_NEAR(b2Body_GetRotationalInertia(body), updatesMass ? 1 / 6.0 : 5 / 6.0, 1e-4);
    }
}

TEST(Box2dShapes, NewGeometryKeepsTheIdAndTheMass) {
    BareWorld world;
    world.floor();
    world.shapeDef.userData = &world;
    const b2BodyId body = world.capsule({0, 1}, {0.5F, 0});
    const float mass = b2Body_GetMass(body);
    const b2Circle circle{{0, 0}, 0.8F};

    b2Shape_SetCircle(world.lastShape, &circle);
    world.step(100);

    EXPECT_NEAR(heightOf(body), 0.8, 0.02);
    EXPECT_EQ(b2Body_GetMass(body), mass);
    EXPECT_EQ(b2Shape_GetUserData(world.lastShape), &world);
    b2Shape_SetDensity(world.lastShape, 0, true);
    EXPECT_EQ(b2Body_GetMass(body), 0);
}

TEST(Box2dShapes, AContactFollowsAChangeOfMaterial) {
    BareWorld world(-10);
    world.shapeDef.material.tangentSpeed = 2;
    world.floor();
    const b2ShapeId belt = world.lastShape;
    world.shapeDef.material.tangentSpeed = 0;
    const b2BodyId box = world.box(b2_dynamicBody, {0, 0.5F});
    world.step(50);

    b2SurfaceMaterial still = b2DefaultSurfaceMaterial();
    still.friction = 0;
    b2Shape_SetSurfaceMaterial(belt, still);
    world.step(20);
    EXPECT_NEAR(b2Body_GetLinearVelocity(box).x, 2, 0.01);

    b2Shape_SetFriction(belt, 0.15F);
    world.step(20);
    EXPECT_NEAR(b2Body_GetLinearVelocity(box).x, 2 - std::sqrt(0.15 * 0.6) * 10 * 0.2, 0.02);
    EXPECT_EQ(b2Shape_GetFriction(belt), 0.15F);
}

TEST(Box2dShapes, TheLargerRestitutionCountsUnlessTheWorldMixesItsOwnWay) {
    for (const bool mixesItself : {false, true}) {
        BareWorld world;
        b2DestroyWorld(world.id);
        b2WorldDef def = b2DefaultWorldDef();
        def.gravity = {0, 0};
        if (mixesItself) {
            def.frictionCallback = [](float, int, float, int) { return 0.0F; };
            def.restitutionCallback = [](float, int a, float, int b) {
                return a + b == 7 ? 0.25F : 1.0F;
            };
        }
        world.id = b2CreateWorld(&def);
        world.floor();
        b2Shape_SetMaterial(world.lastShape, 7);
        world.bodyDef.linearVelocity = {3, -4};
        const b2BodyId ball = world.ball({0, 1});
        b2Shape_SetRestitution(world.lastShape, 0.5F);

        world.step(30);

        EXPECT_TRUE(vec2Near(b2Body_GetLinearVelocity(ball),
                             mixesItself ? b2Vec2{3, 1} : b2Vec2{2, 2}, 0.1F));
    }
}

TEST(Box2dShapes, AGroupOverrulesTheBitsAndAFilterCanChangeUnderASleeper) {
    BareWorld world;
    world.shapeDef.filter = {1, 0, 3};
    world.floor();
    const b2ShapeId floor = world.lastShape;
    const b2BodyId box = world.box(b2_dynamicBody, {0, 0.5F});
    world.step(100);
    EXPECT_NEAR(heightOf(box), 0.5, 0.02);

    b2Shape_SetFilter(floor, {1, 1, 3});
    world.step(100);
    EXPECT_EQ(world.begins.size(), 2U);

    b2Shape_SetFilter(floor, {1, 1, -3});
    b2Shape_SetFilter(world.lastShape, {1, 1, -3});
    world.step(50);
    EXPECT_LT(heightOf(box), -1);
}

TEST(Box2dShapes, AnOpenChainLeavesOutItsEndsAndHasAMaterialForEachPoint) {
    BareWorld world;
    const b2BodyId ground = world.body(b2_staticBody, {0, 0});
    const b2Vec2 points[] = {{4, 0}, {2, 0}, {0, 0}, {-2, 0}, {-4, 0}};
    const b2SurfaceMaterial materials[] = {{0}, {1}, {2}, {3}, {4}};
    b2ChainDef def = b2DefaultChainDef();
    def.userData = &world;
    def.points = points;
    def.materials = materials;
    def.count = def.materialCount = 5;
    const b2ChainId chain = b2CreateChain(ground, &def);
    const b2BodyId held = world.ball({1, 1});
    const b2BodyId beyond = world.ball({3, 1});
    world.step(100);

    b2ShapeId segments[5];
    ASSERT_EQ(b2Chain_GetSegments(chain, segments, 5), 2);
    EXPECT_EQ(b2Shape_GetFriction(segments[1]), 2);
    EXPECT_EQ(b2Shape_GetUserData(segments[1]), &world);
    EXPECT_EQ(b2StoreChainId(b2Shape_GetParentChain(segments[1])), b2StoreChainId(chain));
    EXPECT_TRUE(B2_IS_NULL(b2Shape_GetParentChain(world.lastShape)));
    EXPECT_NEAR(heightOf(held), 0.5, 0.02);
    EXPECT_LT(heightOf(beyond), -1);
    b2Chain_SetRestitution(chain, 0.5F);
    EXPECT_EQ(b2Shape_GetRestitution(segments[1]), 0.5F);

    b2DestroyChain(chain);
    world.step(50);
    EXPECT_FALSE(b2Chain_IsValid(chain) || b2Shape_IsValid(segments[0]));
    EXPECT_EQ(b2Body_GetShapeCount(ground), 0);
    EXPECT_LT(heightOf(held), -1);

    const b2ChainId second = b2CreateChain(ground, &def);
    b2DestroyBody(ground);
    EXPECT_FALSE(b2Chain_IsValid(second));
}

TEST(Box2dShapes, ASensorListsWhatItOverlapsWhileItsEventsAreOn) {
    BareWorld world(0);
    world.capsule({0, 0}, {0, 0.5F});
    const b2ShapeId visitor = world.lastShape;
    world.shapeDef.isSensor = true;
    world.box(b2_staticBody, {0, 0});
    const b2ShapeId sensor = world.lastShape;
    world.step();

    b2ShapeId overlaps[4];
    EXPECT_EQ(b2Shape_GetSensorCapacity(sensor), 1);
    ASSERT_EQ(b2Shape_GetSensorOverlaps(sensor, overlaps, 4), 1);
    EXPECT_TRUE(B2_ID_EQUALS(overlaps[0], visitor));
    EXPECT_EQ(b2Shape_GetSensorCapacity(visitor), 0);

    b2Shape_EnableSensorEvents(sensor, false);
    world.step();
    EXPECT_EQ(world.sensorEnds, 1);
    b2Shape_EnableSensorEvents(sensor, true);
    world.step();
    EXPECT_EQ(world.sensorBegins, 2);
    b2DestroyShape(visitor, true);
    world.step();
    EXPECT_EQ(world.sensorEnds, 2);
}

TEST(Box2dShapes, ContactEventsCanBeTurnedOff) {
    BareWorld world;
    b2Body_EnableContactEvents(world.floor(), false);
    world.ball({0, 1});
    b2Shape_EnableContactEvents(world.lastShape, false);

    world.step(50);

    EXPECT_FALSE(b2Shape_AreContactEventsEnabled(world.lastShape));
    EXPECT_TRUE(world.begins.empty());
}

} // namespace
} // namespace cogwick
