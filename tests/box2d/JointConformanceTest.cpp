// What all of Box2D's joints share. It passes unchanged on both.

#include "box2d/JointRig.h"
#include "box2d/Vec2Near.h"

namespace cogwick {
namespace {

/// One joint of each type that is anchored, with every spring, limit and motor on.
std::vector<b2JointId> joinInEveryWay(const JointRig& rig) {
    const auto driven = [&](auto def) {
        def.enableLimit = def.enableMotor = true;
        def.motorSpeed = 1;
        return withSpring(rig.anchored(def), 5, 0);
    };
    const auto hinge = driven(b2DefaultRevoluteJointDef());
    const auto slider = driven(b2DefaultPrismaticJointDef());
    const auto wheel = driven(b2DefaultWheelJointDef());
    const auto distance = driven(b2DefaultDistanceJointDef());
    auto weld = rig.anchored(b2DefaultWeldJointDef());
    weld.linearHertz = 5;
    return {b2CreateRevoluteJoint(rig.id, &hinge), b2CreatePrismaticJoint(rig.id, &slider),
            b2CreateWheelJoint(rig.id, &wheel), b2CreateDistanceJoint(rig.id, &distance),
            b2CreateWeldJoint(rig.id, &weld)};
}

/// The three joints that can hold an angle.
b2JointId lockAngle(const JointRig& rig, b2JointType type) {
    auto hinge = rig.anchored(b2DefaultRevoluteJointDef());
    hinge.enableLimit = true;
    const auto slider = rig.anchored(b2DefaultPrismaticJointDef());
    const auto weld = rig.anchored(b2DefaultWeldJointDef());
    if (type == b2_revoluteJoint) {
        return b2CreateRevoluteJoint(rig.id, &hinge);
    }
    return type == b2_weldJoint ? b2CreateWeldJoint(rig.id, &weld)
                                : b2CreatePrismaticJoint(rig.id, &slider);
}

TEST(Box2dJoints, HaveTheSameDefaults) {
    EXPECT_EQ(b2DefaultDistanceJointDef().length, 1);
    EXPECT_EQ(b2DefaultDistanceJointDef().maxLength, 100'000);
    EXPECT_EQ(b2DefaultMotorJointDef().correctionFactor, 0.3F);
    EXPECT_EQ(b2DefaultMouseJointDef().hertz, 4);
    EXPECT_EQ(b2DefaultPrismaticJointDef().localAxisA.x, 1);
    EXPECT_FALSE(b2DefaultRevoluteJointDef().collideConnected);
    EXPECT_EQ(b2DefaultWeldJointDef().angularHertz, 0);
    EXPECT_EQ(b2DefaultWheelJointDef().dampingRatio, 0.7F);
}

TEST(Box2dJoints, AreListedByTheirBodiesAndGoWithEither) {
    for (const bool destroysFrame : {false, true}) {
        JointRig rig(-10);
        const std::vector<b2JointId> joints = joinInEveryWay(rig);
        b2DestroyJoint(joints[0]);
        b2JointId listed[8];
        EXPECT_FALSE(b2Joint_IsValid(joints[0]));
        EXPECT_EQ(b2Body_GetJointCount(rig.load), 4);
        EXPECT_EQ(b2Body_GetJoints(rig.load, listed, 2), 2);
        EXPECT_TRUE(B2_ID_EQUALS(listed[0], joints.back()));

        b2DestroyBody(destroysFrame ? rig.frame : rig.load);
        rig.step();

        for (const b2JointId joint : joints) {
            EXPECT_FALSE(b2Joint_IsValid(joint));
        }
        EXPECT_EQ(b2World_GetCounters(rig.id).jointCount, 0);
    }
}

TEST(Box2dJoints, GiveBackWhatTheyWereGiven) {
    JointRig rig(0, {1, 0});
    const std::vector<b2JointId> joints = joinInEveryWay(rig);
    const b2JointId hinge = joints[0];
    const b2JointId slider = joints[1];
    b2Joint_SetUserData(hinge, &rig);
    b2Joint_SetReferenceAngle(slider, 0.25F);
    b2Joint_SetLocalAxisA(slider, {0, 1});
    b2PrismaticJoint_SetLimits(slider, -1, 2);
    b2DistanceJoint_SetLength(joints[3], 0);
    b2DistanceJoint_SetLengthRange(joints[3], 3, 2);

    EXPECT_EQ(b2Joint_GetType(hinge), b2_revoluteJoint);
    EXPECT_EQ(b2Joint_GetType(joints[2]), b2_wheelJoint);
    EXPECT_EQ(b2StoreBodyId(b2Joint_GetBodyA(hinge)), b2StoreBodyId(rig.frame));
    EXPECT_EQ(b2StoreBodyId(b2Joint_GetBodyB(hinge)), b2StoreBodyId(rig.load));
    EXPECT_TRUE(b2World_IsValid(b2Joint_GetWorld(hinge)));
    EXPECT_EQ(b2Joint_GetUserData(hinge), &rig);
    EXPECT_TRUE(vec2Near(b2Joint_GetLocalAnchorA(hinge), {0, 0}));
    EXPECT_TRUE(vec2Near(b2Joint_GetLocalAnchorB(hinge), {-1, 0}));
    EXPECT_TRUE(b2RevoluteJoint_IsSpringEnabled(hinge) && b2RevoluteJoint_IsMotorEnabled(hinge));
    EXPECT_EQ(b2RevoluteJoint_GetSpringHertz(hinge), 5);
    EXPECT_EQ(b2RevoluteJoint_GetMotorSpeed(hinge), 1);
    EXPECT_EQ(b2Joint_GetReferenceAngle(slider), 0.25F);
    EXPECT_TRUE(vec2Near(b2Joint_GetLocalAxisA(slider), {0, 1}));
    EXPECT_EQ(b2PrismaticJoint_GetLowerLimit(slider), -1);
    EXPECT_EQ(b2PrismaticJoint_GetUpperLimit(slider), 2);
    EXPECT_EQ(b2DistanceJoint_GetLength(joints[3]), 0.005F);
    EXPECT_EQ(b2DistanceJoint_GetMinLength(joints[3]), 2);
    EXPECT_EQ(b2DistanceJoint_GetMaxLength(joints[3]), 3);
}

TEST(Box2dJoints, FollowAnAnchorThatIsMoved) {
    JointRig rig(0);
    const b2JointId weld = lockAngle(rig, b2_weldJoint);

    b2Joint_SetLocalAnchorA(weld, {0.2F, 0});
    b2Joint_SetLocalAnchorB(weld, {0, 0.1F});
    rig.step(50);

    EXPECT_TRUE(vec2Near(rig.position(), {0.2F, -0.1F}, 0.01F));
}

TEST(Box2dJoints, AreWokenByNoSetter) {
    JointRig rig(0);
    const auto def = rig.anchored(b2DefaultRevoluteJointDef());
    const b2JointId hinge = b2CreateRevoluteJoint(rig.id, &def);
    rig.step(100);

    b2RevoluteJoint_EnableMotor(hinge, true);
    b2RevoluteJoint_SetMaxMotorTorque(hinge, 100);
    b2RevoluteJoint_SetMotorSpeed(hinge, 1);
    rig.step();
    EXPECT_FALSE(b2Body_IsAwake(rig.load));

    b2Joint_WakeBodies(hinge);
    rig.step();
    EXPECT_NEAR(b2Body_GetAngularVelocity(rig.load), 1, 1e-3);
}

TEST(Box2dJoints, EndTheContactOfTheirBodiesUnlessAskedNotTo) {
    for (const bool collides : {false, true}) {
        JointRig rig(-10, {0, 0.5F});
        rig.frame = rig.floor();
        rig.step(10);
        auto rope = withSpring(rig.between(b2DefaultDistanceJointDef()), 0, 0);
        rope.collideConnected = collides;
        const b2JointId joint = b2CreateDistanceJoint(rig.id, &rope);
        rig.step();
        EXPECT_EQ(rig.ends.size(), collides ? 0U : 1U);

        b2Joint_SetCollideConnected(joint, !collides);
        rig.step(30);
        EXPECT_EQ(b2Joint_GetCollideConnected(joint), !collides);
        EXPECT_EQ(rig.position().y > 0.45F, !collides);
    }
}

TEST(Box2dJoints, LetTheirBodiesCollideAgainOnceDestroyed) {
    JointRig rig(-10, {0, 1.5F});
    rig.frame = rig.floor();
    auto def = rig.between(b2DefaultWeldJointDef());
    def.localAnchorA = {0, 2};
    const b2JointId weld = b2CreateWeldJoint(rig.id, &def);
    rig.step(100);

    b2DestroyJoint(weld);
    rig.step(100);

    EXPECT_NEAR(rig.position().y, 0.5, 0.02);
}

TEST(Box2dJoints, HoldAnAngleThroughManyTurnsAndTeleports) {
    for (const b2JointType type : {b2_revoluteJoint, b2_prismaticJoint, b2_weldJoint}) {
        JointRig rig(0);
        rig.shapeDef.filter.maskBits = 0;
        rig.frame = rig.box(b2_dynamicBody, {0, 0});
        b2Body_SetAngularVelocity(rig.load, 2 * B2_PI);
        rig.step(100); // So they are joined a whole turn apart.
        b2Body_SetAngularVelocity(rig.load, 20);
        b2Body_SetAngularVelocity(rig.frame, 20);
        b2Body_SetTransform(rig.frame, {0, 0}, b2Body_GetRotation(rig.load));
        lockAngle(rig, type);

        for (int i = 0; i < 600; ++i) {
            if (i % 70 == 69) {
                b2Body_SetTransform(rig.load, rig.position(), b2Body_GetRotation(rig.load));
            }
            rig.step();
            ASSERT_NEAR(
                b2RelativeAngle(b2Body_GetRotation(rig.load), b2Body_GetRotation(rig.frame)), 0,
                0.01)
                << type;
        }
        EXPECT_NEAR(b2Body_GetAngularVelocity(rig.load), 20, 0.1);
    }
}

TEST(Box2dJoints, SurviveBodiesThatCannotTurnOrHaveNoMass) {
    for (const float density : {0.0F, 1.0F}) {
        JointRig rig(-10);
        rig.shapeDef.density = density;
        rig.bodyDef.fixedRotation = true;
        rig.load = rig.box(b2_dynamicBody, {0, 0});
        const std::vector<b2JointId> joints = joinInEveryWay(rig);

        rig.step(20);

        EXPECT_TRUE(b2IsValidVec2(rig.position()));
        for (const b2JointId joint : joints) {
            EXPECT_TRUE(b2IsValidVec2(b2Joint_GetConstraintForce(joint)));
            EXPECT_TRUE(b2IsValidFloat(b2Joint_GetConstraintTorque(joint)));
        }
    }
}

} // namespace
} // namespace cogwick
