// What each type of Box2D joint holds, drives and reports. It passes unchanged on both.

#include "box2d/JointRig.h"
#include "box2d/Vec2Near.h"

namespace cogwick {
namespace {

TEST(Box2dJointTypes, AHingedBoxSwingsWithAPendulumsPeriod) {
    JointRig rig(-10, {0.1F, -2});
    const auto def = rig.anchored(b2DefaultRevoluteJointDef());
    b2CreateRevoluteJoint(rig.id, &def);
    const float period = 2 * B2_PI * std::sqrt((JointRig::inertia + 4) / (10 * 2));

    rig.step(static_cast<int>(std::lround(100 * 1.25F * period)));

    EXPECT_NEAR(rig.position().x, 0, 0.004);
}

TEST(Box2dJointTypes, AHingesMotorHasOnlyItsTorqueAndStopsAtTheLimit) {
    JointRig rig(0);
    auto def = rig.anchored(b2DefaultRevoluteJointDef());
    def.referenceAngle = -0.5F;
    const b2JointId hinge = b2CreateRevoluteJoint(rig.id, &def);
    b2RevoluteJoint_EnableMotor(hinge, true);
    b2RevoluteJoint_SetMotorSpeed(hinge, 2);
    b2RevoluteJoint_SetMaxMotorTorque(hinge, 1);
    b2RevoluteJoint_EnableLimit(hinge, true);
    b2RevoluteJoint_SetLimits(hinge, -1, 2);

    rig.step(10);
    EXPECT_NEAR(b2Body_GetAngularVelocity(rig.load), 0.1 / JointRig::inertia, 1e-3);
    EXPECT_NEAR(b2RevoluteJoint_GetMotorTorque(hinge), 1, 1e-3);
    EXPECT_NEAR(b2Joint_GetConstraintTorque(hinge), 1, 1e-3);
    rig.step(40);
    EXPECT_NEAR(b2Body_GetAngularVelocity(rig.load), 2, 1e-3);
    rig.step(100);
    EXPECT_NEAR(b2RevoluteJoint_GetAngle(hinge), 2, 0.01);
    EXPECT_NEAR(rig.angle(), 1.5, 0.01);
}

TEST(Box2dJointTypes, ASliderIsAFrictionlessSlopeWithAStop) {
    JointRig rig(-10, {1, 0});
    auto def = rig.anchored(b2DefaultPrismaticJointDef());
    def.localAxisA = {4, -3};
    def.enableLimit = true;
    def.upperTranslation = 1;
    const b2JointId slider = b2CreatePrismaticJoint(rig.id, &def);

    rig.step(50);
    EXPECT_NEAR(b2PrismaticJoint_GetSpeed(slider), 6 * 0.5, 0.01);
    EXPECT_NEAR(b2PrismaticJoint_GetTranslation(slider), 6 * 0.5 * 0.5 / 2, 0.01);
    EXPECT_TRUE(vec2Near(b2Joint_GetConstraintForce(slider), {4.8F, 6.4F}, 0.05F));
    rig.step(150);
    EXPECT_NEAR(b2PrismaticJoint_GetTranslation(slider), 1, 0.01);
    EXPECT_TRUE(vec2Near(b2Joint_GetConstraintForce(slider), {0, 10}, 0.1F));
    EXPECT_NEAR(b2Joint_GetConstraintTorque(slider), 10, 0.1);
}

TEST(Box2dJointTypes, ASlidersMotorLiftsWhatItIsStrongEnoughFor) {
    JointRig rig(-10);
    auto def = rig.anchored(b2DefaultPrismaticJointDef());
    def.localAxisA = {0, 1};
    const b2JointId slider = b2CreatePrismaticJoint(rig.id, &def);
    b2PrismaticJoint_EnableMotor(slider, true);
    b2PrismaticJoint_SetMotorSpeed(slider, 1);
    b2PrismaticJoint_SetMaxMotorForce(slider, 20);

    rig.step(50);
    EXPECT_NEAR(b2PrismaticJoint_GetSpeed(slider), 1, 1e-3);
    EXPECT_NEAR(b2PrismaticJoint_GetMotorForce(slider), 10, 0.01);
    b2PrismaticJoint_SetMaxMotorForce(slider, 6);
    rig.step(50);
    EXPECT_NEAR(b2PrismaticJoint_GetSpeed(slider), 1 - 4 * 0.5, 0.01);
}

TEST(Box2dJointTypes, AWheelSagsOnItsSpringWhileItsMotorTurnsIt) {
    JointRig rig(-10);
    const auto def = rig.anchored(b2DefaultWheelJointDef());
    const b2JointId wheel = b2CreateWheelJoint(rig.id, &def);
    b2WheelJoint_EnableMotor(wheel, true);
    b2WheelJoint_SetMotorSpeed(wheel, -5);
    b2WheelJoint_SetMaxMotorTorque(wheel, 2);

    rig.step(5);
    EXPECT_NEAR(b2WheelJoint_GetMotorTorque(wheel), -2, 1e-3);
    EXPECT_NEAR(b2Joint_GetConstraintTorque(wheel), -2, 1e-3);
    rig.step(300);
    EXPECT_NEAR(b2Body_GetAngularVelocity(rig.load), -5, 1e-3);
    EXPECT_TRUE(vec2Near(rig.position(), {0, -10 / (4 * B2_PI * B2_PI)}, 1e-3F));
    EXPECT_TRUE(vec2Near(b2Joint_GetConstraintForce(wheel), {0, 10}, 0.01F));

    b2WheelJoint_EnableSpring(wheel, false);
    b2WheelJoint_EnableLimit(wheel, true);
    b2WheelJoint_SetLimits(wheel, -0.5F, 0);
    rig.step(100);
    EXPECT_NEAR(rig.position().y, -0.5, 0.01);
}

TEST(Box2dJointTypes, AWeldBearsACantileversWeightAndMoment) {
    JointRig rig(-10, {1, 0});
    const auto def = rig.anchored(b2DefaultWeldJointDef());
    const b2JointId weld = b2CreateWeldJoint(rig.id, &def);

    rig.step(100);

    EXPECT_TRUE(vec2Near(rig.position(), {1, 0}, 0.005F));
    EXPECT_TRUE(vec2Near(b2Joint_GetConstraintForce(weld), {0, 10}, 0.05F));
    EXPECT_NEAR(b2Joint_GetConstraintTorque(weld), 10, 0.05);
}

TEST(Box2dJointTypes, ADistanceJointIsARodUntilItsSpringMakesItARope) {
    JointRig rig(-10, {0, -1});
    auto def = rig.between(b2DefaultDistanceJointDef());
    def.enableLimit = true;
    def.maxLength = 2;
    const b2JointId joint = b2CreateDistanceJoint(rig.id, &def);
    EXPECT_TRUE(vec2Near(b2Joint_GetConstraintForce(joint), {0, 0}));
    rig.step(20);
    EXPECT_NEAR(b2DistanceJoint_GetCurrentLength(joint), 1, 0.005);

    b2DistanceJoint_EnableSpring(joint, true);
    b2DistanceJoint_SetLengthRange(joint, 0, 3);
    rig.step(50);
    EXPECT_NEAR(b2Body_GetLinearVelocity(rig.load).y, -5, 0.01);
    rig.step(50);
    EXPECT_NEAR(b2DistanceJoint_GetCurrentLength(joint), 3, 0.005);
    EXPECT_TRUE(vec2Near(b2Joint_GetConstraintForce(joint), {0, 10}, 0.05F));
}

TEST(Box2dJointTypes, ADistanceJointsMotorIsAWinch) {
    JointRig rig(-10, {0, -3});
    auto def = withSpring(rig.between(b2DefaultDistanceJointDef()), 0, 0);
    def.enableLimit = true;
    def.minLength = 2;
    const b2JointId winch = b2CreateDistanceJoint(rig.id, &def);
    b2DistanceJoint_EnableMotor(winch, true);
    b2DistanceJoint_SetMotorSpeed(winch, -1);
    b2DistanceJoint_SetMaxMotorForce(winch, 30);

    rig.step(50);
    EXPECT_NEAR(b2Body_GetLinearVelocity(rig.load).y, 1, 1e-3);
    EXPECT_NEAR(b2DistanceJoint_GetMotorForce(winch), -10, 0.01);
    EXPECT_TRUE(vec2Near(b2Joint_GetConstraintForce(winch), {0, 10}, 0.01F));
    rig.step(150);
    EXPECT_NEAR(b2DistanceJoint_GetCurrentLength(winch), 2, 0.01);
}

TEST(Box2dJointTypes, AMotorJointsOffsetDoesNotTurnWithItsFirstBody) {
    JointRig rig(-10);
    b2Body_SetTransform(rig.frame, {0, 0}, {0, 1});
    const auto def = rig.between(b2DefaultMotorJointDef());
    const b2JointId motor = b2CreateMotorJoint(rig.id, &def);
    b2MotorJoint_SetLinearOffset(motor, {1, 0});
    b2MotorJoint_SetAngularOffset(motor, -1);
    b2MotorJoint_SetMaxForce(motor, 200);
    b2MotorJoint_SetMaxTorque(motor, 200);

    rig.step(400);

    EXPECT_TRUE(vec2Near(rig.position(), {1, 0}, 0.01F));
    EXPECT_NEAR(rig.angle(), B2_PI / 2 - 1, 0.01);
    EXPECT_TRUE(vec2Near(b2Joint_GetConstraintForce(motor), {0, 10}, 0.1F));
}

TEST(Box2dJointTypes, AMouseJointDragsWithLimitedForceAndBarelySlowsASpin) {
    JointRig rig(0);
    auto def = rig.between(b2DefaultMouseJointDef());
    const b2JointId mouse = b2CreateMouseJoint(rig.id, &def);
    b2MouseJoint_SetTarget(mouse, {3, 0});
    b2Body_SetAngularVelocity(rig.load, 10);

    rig.step(100);
    EXPECT_TRUE(vec2Near(b2Body_GetLinearVelocity(rig.load), {1, 0}, 0.01F));
    EXPECT_NEAR(b2Body_GetAngularVelocity(rig.load), 5.2, 0.1);
    b2MouseJoint_SetMaxForce(mouse, 1e4F);
    rig.step(100);
    EXPECT_TRUE(vec2Near(rig.position(), {3, 0}, 0.01F));
}

TEST(Box2dJointTypes, AFilterJointOnlyKeepsItsBodiesFromColliding) {
    JointRig rig(-10, {0, 1});
    rig.frame = rig.floor();
    const auto def = rig.between(b2DefaultFilterJointDef());
    const b2JointId filter = b2CreateFilterJoint(rig.id, &def);

    rig.step(100);

    EXPECT_NEAR(b2Body_GetLinearVelocity(rig.load).y, -10, 1e-3);
    EXPECT_EQ(b2Joint_GetType(filter), b2_filterJoint);
}

} // namespace
} // namespace cogwick
