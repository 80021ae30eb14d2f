// What the game relies on in Box2D's bodies, shapes and queries. It passes unchanged on both.

#include "box2d/BareWorld.h"

#include <gmock/gmock.h>

#include <cmath>

namespace cogwick {
namespace {

struct Hit {
    b2Vec2 normal;
    float fraction;
};

std::vector<Hit> castRay(const BareWorld& world, b2Vec2 origin, b2Vec2 translation) {
    std::vector<Hit> hits;
    const auto collect = [](b2ShapeId, b2Vec2, b2Vec2 normal, float fraction, void* context) {
        static_cast<std::vector<Hit>*>(context)->push_back({normal, fraction});
        return 1.0F;
    };
    b2World_CastRay(world.id, origin, translation, {1, 1}, collect, &hits);
    return hits;
}

TEST(Box2dConformance, AStepIsFourTrueSubsteps) {
    BareWorld world;
    const b2BodyId ball = world.ball({0, 0});

    world.step(100);

    EXPECT_NEAR(heightOf(ball), -24 * 0.0025 * 0.0025 * 400 * 401 / 2, 1e-3);
}

TEST(Box2dConformance, AForceActsForOneWholeStep) {
    BareWorld world(0);
    const b2BodyId box = world.box(b2_dynamicBody, {0, 0});

    b2Body_ApplyForceToCenter(box, {100, 0}, true);
    world.step(5);

    EXPECT_NEAR(b2Body_GetLinearVelocity(box).x, 1, 1e-5);
}

TEST(Box2dConformance, ACapsuleIsOneShapeWithItsTrueMassThroughTypeChanges) {
    BareWorld world;
    const b2BodyId body = world.capsule({0, 0}, {0, 0.4F});
    const double mass = 0.8 * 0.8 + M_PI * 0.4 * 0.4;
    EXPECT_EQ(b2Body_GetShapeCount(body), 1);
    EXPECT_EQ(b2Shape_GetType(world.lastShape), b2_capsuleShape);
    EXPECT_NEAR(b2Body_GetMass(body), mass, 1e-5);

    b2Body_SetType(body, b2_kinematicBody);
    b2Body_SetType(body, b2_dynamicBody);

    EXPECT_NEAR(b2Body_GetMass(body), mass, 1e-5);
}

TEST(Box2dConformance, ACapsulesSideSlidesPastACorner) {
    BareWorld world;
    world.shapeDef.material.friction = 0;
    world.box(b2_staticBody, {5.5F, -5}, {10, 10});
    world.bodyDef.fixedRotation = true;
    const b2BodyId capsule = world.capsule({0.1F, 0.42F}, {0, 0.4F});

    for (int i = 0; i < 50; ++i) {
        b2Body_ApplyForceToCenter(capsule, {60, 0}, true);
        world.step();
    }

    EXPECT_LT(heightOf(capsule), -2);
}

TEST(Box2dConformance, ARotationIsCosineThenSine) {
    BareWorld world(0);
    const b2BodyId wheel = world.box(b2_kinematicBody, {0, 0});
    b2Body_SetAngularVelocity(wheel, 1);

    world.step(2000);

    EXPECT_NEAR(b2Body_GetTransform(wheel).q.c, std::cos(20), 0.01);
    EXPECT_NEAR(b2Body_GetTransform(wheel).q.s, std::sin(20), 0.01);
    EXPECT_NEAR(b2Body_GetWorldPointVelocity(wheel, {2, 0}).y, 2, 1e-5);
}

TEST(Box2dConformance, IdsGoStaleEvenWhenTheirSlotIsReused) {
    BareWorld world;
    const b2BodyId body = world.ball({0, 0});
    const b2ShapeId shape = world.lastShape;

    b2DestroyBody(body);
    const b2BodyId successor = world.ball({0, 0});

    EXPECT_FALSE(b2Body_IsValid(body));
    EXPECT_FALSE(b2Shape_IsValid(shape));
    EXPECT_FALSE(b2Body_IsValid(b2BodyId{}));
    EXPECT_TRUE(b2Body_IsValid(successor));
}

TEST(Box2dConformance, AStackStandsAndFallsAsleep) {
    BareWorld world;
    world.floor();
    b2BodyId top{};
    for (const float height : {0.5F, 1.5F, 2.5F, 3.5F, 4.5F}) {
        top = world.box(b2_dynamicBody, {0, height});
    }

    world.step(500);

    EXPECT_NEAR(heightOf(top), 4.5, 0.09);
    EXPECT_FALSE(b2Body_IsAwake(top));
}

TEST(Box2dConformance, AChainIsOneShapePerSegmentAndSolidFromOutsideOnly) {
    BareWorld world;
    const b2BodyId ground = world.chainFloor();
    const b2BodyId above = world.ball({0, 2});
    const b2BodyId inside = world.ball({5, -2});
    b2Body_SetLinearVelocity(inside, {0, 20});

    world.step(200);

    EXPECT_EQ(b2Body_GetShapeCount(ground), 4);
    EXPECT_NEAR(heightOf(above), 0.5, 0.02);
    EXPECT_NEAR(heightOf(inside), 0.5, 0.1);
}

TEST(Box2dConformance, FiltersHaveSixtyFourBits) {
    BareWorld world;
    world.shapeDef.filter.categoryBits = std::uint64_t{1} << 40U;
    world.floor();
    world.shapeDef.filter.maskBits = std::uint64_t{1} << 40U;
    const b2BodyId caught = world.ball({0, 1});
    world.shapeDef.filter.maskBits = std::uint64_t{1} << 41U;
    const b2BodyId missed = world.ball({5, 1});

    world.step(100);

    EXPECT_GT(heightOf(caught), 0);
    EXPECT_LT(heightOf(missed), -5);
}

TEST(Box2dConformance, ABulletStopsAtAThinMovingWall) {
    BareWorld world(0);
    world.box(b2_kinematicBody, {10, 0}, {0.1F, 4});
    world.bodyDef.isBullet = true;
    const b2BodyId bullet = world.ball({0, 0}, 0.1F);
    b2Body_SetLinearVelocity(bullet, {190, 0});

    world.step(20);

    EXPECT_LT(b2Body_GetTransform(bullet).p.x, 10);
}

TEST(Box2dConformance, APositiveTangentSpeedCarriesThingsToTheRight) {
    BareWorld world;
    const b2BodyId crate = world.box(b2_dynamicBody, {0, 0.5F});
    world.shapeDef.material.tangentSpeed = 2;
    world.floor();

    world.step(100);

    EXPECT_NEAR(b2Body_GetLinearVelocity(crate).x, 2, 0.01);
}

TEST(Box2dConformance, AHingeHoldsItsAnchorAndItsLimit) {
    BareWorld world;
    b2RevoluteJointDef def = b2DefaultRevoluteJointDef();
    def.bodyIdA = world.body(b2_staticBody, {0, 0});
    def.bodyIdB = world.box(b2_dynamicBody, {2, 0}, {4, 0.2F});
    def.localAnchorB = {-2, 0};
    def.enableLimit = true;
    def.lowerAngle = -0.5F;
    b2CreateRevoluteJoint(world.id, &def);

    world.step(200);

    EXPECT_NEAR(heightOf(def.bodyIdB), 2 * std::sin(-0.5), 0.08);
}

TEST(Box2dConformance, ARayMissesAChainFromBehind) {
    BareWorld world;
    world.chainFloor();

    EXPECT_TRUE(castRay(world, {0, -1}, {0, 2}).empty());
    const std::vector<Hit> hits = castRay(world, {0, 1}, {0, -4});
    ASSERT_EQ(hits.size(), 1);
    EXPECT_NEAR(hits[0].fraction, 0.25, 1e-5);
    EXPECT_NEAR(hits[0].normal.y, 1, 1e-5);
}

TEST(Box2dConformance, ARayFromInsideAShapeHitsItAtOnceWithNoNormal) {
    BareWorld world;
    world.box(b2_staticBody, {0, 0});

    const std::vector<Hit> hits = castRay(world, {0, 0}, {3, 0});

    ASSERT_EQ(hits.size(), 1);
    EXPECT_EQ(hits[0].fraction, 0);
    EXPECT_EQ(hits[0].normal.x, 0);
    EXPECT_TRUE(castRay(world, {5, 5}, {0, 0}).empty());
}

TEST(Box2dConformance, QueriesReportACapsuleOnce) {
    BareWorld world;
    world.capsule({0, 0}, {0, 0.4F});
    int overlaps = 0;
    const auto count = [](b2ShapeId, void* context) { return ++*static_cast<int*>(context) > 0; };

    b2World_OverlapAABB(world.id, {{-2, -2}, {2, 2}}, {1, 1}, count, &overlaps);
    const std::vector<Hit> hits = castRay(world, {0, 2}, {0, -4});

    EXPECT_EQ(overlaps, 1);
    ASSERT_EQ(hits.size(), 1);
    EXPECT_NEAR(hits[0].fraction, 0.3, 1e-5);
}

TEST(Box2dConformance, MassDataIsAboutTheCentreOfMassAndCanBeSet) {
    BareWorld world(0);
    const b2BodyId body = world.body(b2_dynamicBody, {0, 0});
    const b2Polygon box = b2MakeOffsetBox(0.5F, 0.5F, {2, 0}, {1, 0});
    b2CreatePolygonShape(body, &world.shapeDef, &box);
    const b2MassData own = b2Body_GetMassData(body);
    EXPECT_NEAR(own.center.x, 2, 1e-5);
    EXPECT_NEAR(own.rotationalInertia, 1.0 / 6, 1e-4);

    b2Body_SetMassData(body, {4, own.center, 3});
    b2Body_ApplyLinearImpulseToCenter(body, {4, 0}, true);

    EXPECT_NEAR(b2Body_GetLinearVelocity(body).x, 1, 1e-5);
    EXPECT_NEAR(b2Body_GetMassData(body).rotationalInertia, 3, 1e-4);
}

TEST(Box2dConformance, MoveEventsListWhatIsAwake) {
    BareWorld world;
    int tag = 0;
    world.floor();
    world.bodyDef.userData = &tag;
    const b2BodyId crate = world.box(b2_dynamicBody, {0, 2});

    world.step();
    const b2BodyEvents events = b2World_GetBodyEvents(world.id);
    ASSERT_EQ(events.moveCount, 1);
    EXPECT_EQ(events.moveEvents->userData, &tag);
    EXPECT_EQ(events.moveEvents->transform.p.y, b2Body_GetTransform(crate).p.y);

    world.step(300);
    EXPECT_EQ(b2World_GetBodyEvents(world.id).moveCount, 0);
}

} // namespace
} // namespace cogwick
