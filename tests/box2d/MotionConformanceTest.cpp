// How Box2D's bodies are defined, pushed and weighed. It passes unchanged on both.

#include "box2d/BareWorld.h"
#include "box2d/Vec2Near.h"

namespace cogwick {
namespace {

TEST(Box2dMotion, AFirstProgramDropsABoxOnTheGround) {
    const b2WorldDef worldDef = b2DefaultWorldDef();
    const b2WorldId world = b2CreateWorld(&worldDef);
    const b2ShapeDef shapeDef = b2DefaultShapeDef();
    b2BodyDef def = b2DefaultBodyDef();
    const b2Polygon slab = b2MakeBox(8, 0.5F);
    b2CreatePolygonShape(b2CreateBody(world, &def), &shapeDef, &slab);
    def.type = b2_dynamicBody;
    def.position = {0, 3};
    const b2BodyId crate = b2CreateBody(world, &def);
    const b2Polygon square = b2MakeSquare(0.5F);
    b2CreatePolygonShape(crate, &shapeDef, &square);

    for (int i = 0; i < 120; ++i) {
        b2World_Step(world, 1.0F / 60, 4);
    }

    EXPECT_TRUE(vec2Near(b2Body_GetPosition(crate), {0, 1}, 0.02F));
    EXPECT_NEAR(b2Rot_GetAngle(b2Body_GetRotation(crate)), 0, 0.01);
    b2DestroyWorld(world);
}

TEST(Box2dMotion, IdsAreNullOrCanBeStored) {
    BareWorld world;
    const b2BodyId ball = world.ball({0, 0});

    EXPECT_TRUE(B2_IS_NULL(b2_nullWorldId) && B2_IS_NULL(b2_nullBodyId) && B2_IS_NON_NULL(ball));
    EXPECT_FALSE(b2World_IsValid(b2_nullWorldId) || b2Body_IsValid(b2_nullBodyId) ||
                 b2Shape_IsValid(b2_nullShapeId) || b2Chain_IsValid(b2_nullChainId) ||
                 b2Joint_IsValid(b2_nullJointId));
    const b2BodyId loaded = b2LoadBodyId(b2StoreBodyId(ball));
    EXPECT_TRUE(B2_ID_EQUALS(loaded, ball));
}

TEST(Box2dMotion, ABodyStartsAsItsDefSays) {
    BareWorld world;
    world.bodyDef.name = "a name that is longer than Box2D keeps";
    world.bodyDef.isAwake = false;
    world.bodyDef.isBullet = true;
    const b2BodyId sleeper = world.ball({0, 0});
    world.bodyDef.isAwake = true;
    world.bodyDef.isEnabled = false;
    const b2BodyId absent = world.ball({5, 0});
    world.bodyDef.isEnabled = true;
    world.bodyDef.angularVelocity = 2;
    const b2BodyId spinner = world.ball({10, 0});
    b2Body_SetUserData(spinner, &world);

    world.step(10);

    EXPECT_STREQ(b2Body_GetName(sleeper), "a name that is longer than Box2");
    EXPECT_TRUE(b2Body_IsBullet(sleeper) && b2Body_IsSleepEnabled(sleeper));
    EXPECT_EQ(heightOf(sleeper), 0);
    EXPECT_EQ(heightOf(absent), 0);
    EXPECT_NEAR(b2Rot_GetAngle(b2Body_GetRotation(spinner)), 0.2, 1e-3);
    EXPECT_EQ(b2World_GetBodyEvents(world.id).moveEvents[0].userData, &world);
    EXPECT_EQ(b2World_GetCounters(world.id).bodyCount, 3);
}

TEST(Box2dMotion, PointsAndVectorsGoBetweenTheFrames) {
    BareWorld world;
    world.bodyDef.rotation = {0, 1};
    world.bodyDef.angularVelocity = 2;
    const b2BodyId body = world.box(b2_dynamicBody, {3, 4});

    EXPECT_TRUE(vec2Near(b2Body_GetWorldPoint(body, {1, 0}), {3, 5}));
    EXPECT_TRUE(vec2Near(b2Body_GetLocalPoint(body, {3, 5}), {1, 0}));
    EXPECT_TRUE(vec2Near(b2Body_GetWorldVector(body, {1, 0}), {0, 1}));
    EXPECT_TRUE(vec2Near(b2Body_GetLocalVector(body, {0, 1}), {1, 0}));
    EXPECT_TRUE(vec2Near(b2Body_GetLocalPointVelocity(body, {1, 0}), {-2, 0}));
    EXPECT_TRUE(vec2Near(b2Body_ComputeAABB(body).upperBound, {3.5F, 4.5F}, 0.03F));
}

TEST(Box2dMotion, ForcesAndImpulsesOffCentreAlsoTurn) {
    BareWorld world(0);
    const b2BodyId pushed = world.box(b2_dynamicBody, {0, 0});
    const b2BodyId struck = world.box(b2_dynamicBody, {5, 0});

    b2Body_ApplyForce(pushed, {0, 100}, {0.5F, 0}, true);
    b2Body_ApplyTorque(pushed, 50, true);
    b2Body_ApplyLinearImpulse(struck, {0, 1}, {5.5F, 0}, true);
    b2Body_ApplyAngularImpulse(struck, 0.5F, true);
    world.step(3);

    for (const b2BodyId body : {pushed, struck}) {
        EXPECT_TRUE(vec2Near(b2Body_GetLinearVelocity(body), {0, 1}));
        EXPECT_NEAR(b2Body_GetAngularVelocity(body), 6, 1e-3);
    }
}

TEST(Box2dMotion, DampingDecaysExponentially) {
    BareWorld world(0);
    world.bodyDef.linearVelocity = {1, 0};
    world.bodyDef.angularVelocity = 1;
    const b2BodyId ball = world.ball({0, 0});
    b2Body_SetLinearDamping(ball, 1);
    b2Body_SetAngularDamping(ball, 2);

    world.step(100);

    EXPECT_EQ(b2Body_GetLinearDamping(ball) + b2Body_GetAngularDamping(ball), 3);
    EXPECT_NEAR(b2Body_GetLinearVelocity(ball).x, std::exp(-1.0), 1e-3);
    EXPECT_NEAR(b2Body_GetAngularVelocity(ball), std::exp(-2.0), 1e-3);
}

TEST(Box2dMotion, AFixedRotationKeepsTheMassAndIgnoresSpin) {
    BareWorld world(0);
    const b2BodyId box = world.box(b2_dynamicBody, {0, 0}, {2, 1});

    b2Body_SetFixedRotation(box, true);
    b2Body_SetAngularVelocity(box, 1);
    b2Body_ApplyAngularImpulse(box, 1, true);
    EXPECT_TRUE(b2Body_IsFixedRotation(box));
    EXPECT_EQ(b2Body_GetAngularVelocity(box), 0);
    EXPECT_NEAR(b2Body_GetMass(box), 2, 1e-5);

    b2Body_SetFixedRotation(box, false);
    EXPECT_NEAR(b2Body_GetRotationalInertia(box), 2 * (4 + 1) / 12.0, 1e-5);
}

TEST(Box2dMotion, MassComesFromTheShapesWhenAskedFor) {
    BareWorld world(0);
    const b2BodyId body = world.box(b2_dynamicBody, {10, 0});
    world.shapeDef.updateBodyMass = false;
    const b2Polygon second = b2MakeOffsetBox(0.5F, 0.5F, {2, 0}, b2Rot_identity);
    b2CreatePolygonShape(body, &world.shapeDef, &second);
    EXPECT_NEAR(b2Body_GetMass(body), 1, 1e-5);

    b2Body_ApplyMassFromShapes(body);

    EXPECT_TRUE(vec2Near(b2Body_GetLocalCenterOfMass(body), {1, 0}));
    EXPECT_TRUE(vec2Near(b2Body_GetWorldCenterOfMass(body), {11, 0}));
    EXPECT_NEAR(b2Body_GetRotationalInertia(body), 2 * (1 / 6.0 + 1), 1e-4);
}

TEST(Box2dMotion, MassDataMayHaveNoInertiaOrNoMass) {
    BareWorld world(0);
    world.bodyDef.angularVelocity = 1;
    const b2BodyId ball = world.ball({0, 0});

    b2Body_SetMassData(ball, {2, {1, 0}, 0});
    EXPECT_EQ(b2Body_GetRotationalInertia(ball), 0);
    EXPECT_TRUE(vec2Near(b2Body_GetLinearVelocity(ball), {0, 0}));
    b2Body_SetMassData(ball, {0, {0, 0}, 0});
    EXPECT_EQ(b2Body_GetMass(ball), 0);
}

TEST(Box2dMotion, ATargetIsReachedInItsTimeButOneAlreadyReachedIsIgnored) {
    BareWorld world;
    const b2BodyId lift = world.box(b2_kinematicBody, {0, 0});

    b2Body_SetTargetTransform(lift, {{1, 2}, {0.8F, 0.6F}}, 0.5F);
    world.step(50);
    EXPECT_TRUE(vec2Near(b2Body_GetPosition(lift), {1, 2}, 1e-3F));
    EXPECT_NEAR(b2Body_GetRotation(lift).s, 0.6, 1e-3);

    b2Body_SetTargetTransform(lift, b2Body_GetTransform(lift), 0.5F);
    EXPECT_TRUE(vec2Near(b2Body_GetLinearVelocity(lift), {2, 4}));
}

TEST(Box2dMotion, ABodyIsPutToSleepWithAllThatItTouches) {
    BareWorld world;
    world.floor();
    const b2BodyId lower = world.box(b2_dynamicBody, {0, 0.5F});
    const b2BodyId upper = world.box(b2_dynamicBody, {0, 1.5F});
    const b2BodyId apart = world.box(b2_dynamicBody, {5, 0.5F});
    world.step(10);

    b2Body_SetAwake(lower, false);
    b2Body_ApplyTorque(upper, 100, false);
    world.step();
    EXPECT_FALSE(b2Body_IsAwake(lower) || b2Body_IsAwake(upper));
    EXPECT_TRUE(b2Body_IsAwake(apart));

    b2World_EnableSleeping(world.id, false);
    EXPECT_TRUE(b2Body_IsAwake(lower));
}

TEST(Box2dMotion, AWorldKeepsItsSettings) {
    BareWorld world;

    b2World_EnableContinuous(world.id, false);
    b2World_SetUserData(world.id, &world);

    EXPECT_FALSE(b2World_IsContinuousEnabled(world.id));
    EXPECT_TRUE(b2World_IsSleepingEnabled(world.id));
    EXPECT_EQ(b2World_GetUserData(b2Body_GetWorld(world.ball({0, 0}))), &world);
}

} // namespace
} // namespace cogwick
