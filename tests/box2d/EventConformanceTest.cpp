// What the game relies on in Box2D's events. It passes unchanged on both back ends.

#include "box2d/BareWorld.h"

#include <gmock/gmock.h>

namespace cogwick {
namespace {

TEST(Box2dConformance, ACapsuleOnItsSideMakesOneContact) {
    BareWorld world;
    world.floor();
    const b2ShapeId floor = world.lastShape;
    const b2BodyId log = world.capsule({0, 1}, {0.4F, 0});

    world.step(100);

    ASSERT_EQ(world.begins.size(), 1);
    EXPECT_TRUE(world.ends.empty());
    const b2ContactBeginTouchEvent& begin = world.begins[0];
    EXPECT_NEAR(begin.manifold.normal.y, begin.shapeIdA.index1 == floor.index1 ? 1 : -1, 1e-3);
    std::array<b2ContactData, 4> contacts{};
    EXPECT_GE(b2Body_GetContactCapacity(log), 1);
    ASSERT_EQ(b2Body_GetContactData(log, contacts.data(), 4), 1);
    EXPECT_NEAR(contacts[0].manifold.points[0].point.y, 0, 0.02);
}

TEST(Box2dConformance, ABounceEndsInALaterStepThanItBegins) {
    BareWorld world;
    world.floor();
    world.shapeDef.material.restitution = 0.8F;
    const b2BodyId ball = world.ball({0, 3});

    for (int i = 0; i < 100 && world.begins.empty(); ++i) {
        world.step();
    }
    EXPECT_TRUE(world.ends.empty());
    world.step(20);

    EXPECT_EQ(world.begins.size(), 1);
    EXPECT_EQ(world.ends.size(), 1);
    EXPECT_GT(b2Body_GetLinearVelocity(ball).y, 2);
}

TEST(Box2dConformance, ContactEventsNeedOneShapeToAsk) {
    BareWorld world;
    world.ball({0, 1});
    world.shapeDef.enableContactEvents = false;
    world.ball({5, 1});
    world.floor();

    world.step(100);

    EXPECT_EQ(world.begins.size(), 1);
}

TEST(Box2dConformance, ADestroyedShapeEndsAfterTheNextStepWithADeadId) {
    BareWorld world;
    world.floor();
    const b2BodyId ball = world.ball({0, 0.5F});
    world.step(10);

    b2DestroyBody(ball);
    EXPECT_EQ(b2World_GetContactEvents(world.id).endCount, 0);
    world.step();

    ASSERT_EQ(world.ends.size(), 1);
    EXPECT_NE(b2Shape_IsValid(world.ends[0].shapeIdA), b2Shape_IsValid(world.ends[0].shapeIdB));
}

TEST(Box2dConformance, DisablingAndEnablingEndsAContactAndBeginsItAgain) {
    BareWorld world;
    world.floor();
    const b2BodyId ball = world.ball({0, 0.5F});
    world.step(10);

    b2Body_Disable(ball);
    b2Body_Enable(ball);
    world.step();

    EXPECT_EQ(world.ends.size(), 1);
    EXPECT_EQ(world.begins.size(), 2);
}

TEST(Box2dConformance, DestroyingASupportWakesWhatSleptOnIt) {
    BareWorld world;
    const b2BodyId floor = world.floor();
    const b2BodyId crate = world.box(b2_dynamicBody, {0, 0.5F});
    world.step(200);
    ASSERT_FALSE(b2Body_IsAwake(crate));

    b2DestroyBody(floor);
    world.step(50);

    EXPECT_LT(heightOf(crate), -1);
}

TEST(Box2dConformance, AContactVetoedInPreSolveNeitherBlocksNorBegins) {
    BareWorld world;
    const b2BodyId ball = world.ball({0, 1});
    world.shapeDef.enablePreSolveEvents = true;
    world.floor();
    b2World_SetPreSolveCallback(
        world.id, [](b2ShapeId, b2ShapeId, b2Manifold*, void*) { return false; }, nullptr);

    world.step(100);

    EXPECT_LT(heightOf(ball), -5);
    EXPECT_TRUE(world.begins.empty());
}

TEST(Box2dConformance, ASensorSeesSleepingStaticAndKinematicShapes) {
    BareWorld world(0);
    const b2BodyId sleeper = world.ball({-2, 0});
    world.box(b2_staticBody, {0, 0});
    world.box(b2_kinematicBody, {2, 0});
    world.step(100);
    ASSERT_FALSE(b2Body_IsAwake(sleeper));
    world.shapeDef.isSensor = true;
    world.box(b2_staticBody, {0, 0}, {8, 2});

    world.step(10);
    EXPECT_EQ(world.sensorBegins, 3);
    b2Body_Disable(sleeper);
    world.step();

    EXPECT_EQ(world.sensorEnds, 1);
}

TEST(Box2dConformance, SensorEventsNeedBothShapesToAskAndBlockNothing) {
    BareWorld world;
    const b2BodyId seen = world.capsule({0, 3}, {0, 0.4F});
    world.shapeDef.isSensor = true;
    world.floor();
    world.shapeDef = b2DefaultShapeDef();
    world.ball({5, 3});

    world.step(100);

    EXPECT_EQ(world.sensorBegins, 1);
    EXPECT_EQ(world.sensorEnds, 1);
    EXPECT_TRUE(world.begins.empty());
    EXPECT_LT(heightOf(seen), -5);
}

TEST(Counters, CountPairsWhoseBoxesOverlapThoughTheyDoNotTouch) {
    BareWorld world(0);
    world.ball({0, 0});
    world.ball({0.9F, 0.9F});
    world.ball({9, 0});

    world.step(2);

    EXPECT_EQ(b2World_GetCounters(world.id).contactCount, 1);
    EXPECT_TRUE(world.begins.empty());
}

} // namespace
} // namespace cogwick
