// The springs in Box2D's joints. It passes unchanged on both.

#include "box2d/JointRig.h"
#include "box2d/Vec2Near.h"

#include <functional>

namespace cogwick {
namespace {

struct FreeSwing {
    float hertz;
    float keptPerCycle; ///< Of the amplitude.
};

/// Over three cycles of a quantity that starts at 0 and rises.
FreeSwing measureFreeSwing(JointRig& rig, const std::function<float()>& read) {
    std::vector<float> ends;
    std::vector<float> peaks{0};
    float before = 0;
    for (int step = 0; ends.size() < 3 && step < 3000; ++step) {
        rig.step();
        const float now = read();
        if (before < 0 && now >= 0) {
            ends.push_back(0.01F * (static_cast<float>(step) + before / (before - now)));
            peaks.push_back(0);
        }
        peaks.back() = std::max(peaks.back(), now);
        before = now;
    }
    return {3 / ends.at(2), peaks[2] / peaks[1]};
}

/// The solver adds to the ratio the radians of the cycle that pass in a substep.
float keptPerCycleAt(float hertz, float dampingRatio) {
    return std::exp(-2 * B2_PI * (dampingRatio + 2 * B2_PI * hertz * 0.0025F));
}

float springRateAt(float hertz) {
    return 4 * B2_PI * B2_PI * hertz * hertz;
}

TEST(Box2dSprings, OnAHingeHaveTheirHertzAboutTheCentreOfMass) {
    for (const float arm : {0.0F, 1.0F}) {
        JointRig rig(0, {arm, 0});
        const auto def = withSpring(rig.anchored(b2DefaultRevoluteJointDef()), 2, 0.05F);
        b2CreateRevoluteJoint(rig.id, &def);
        b2Body_SetAngularVelocity(rig.load, 1);
        b2Body_SetLinearVelocity(rig.load, {0, arm});
        const float slowing = std::sqrt(JointRig::inertia / (JointRig::inertia + arm * arm));

        const FreeSwing swing = measureFreeSwing(rig, [&] { return rig.angle(); });

        EXPECT_NEAR(swing.hertz / (2 * slowing), 1, 0.01);
        EXPECT_NEAR(swing.keptPerCycle, keptPerCycleAt(2 * slowing, 0.05F * slowing), 0.02);
    }
}

TEST(Box2dSprings, AlongALineHaveTheirHertzAndDamping) {
    for (const b2JointType type :
         {b2_prismaticJoint, b2_wheelJoint, b2_distanceJoint, b2_weldJoint}) {
        JointRig rig(0, {0, 1});
        auto slider = withSpring(rig.anchored(b2DefaultPrismaticJointDef()), 2, 0.05F);
        slider.localAxisA = {0, 1};
        const auto wheel = withSpring(rig.anchored(b2DefaultWheelJointDef()), 2, 0.05F);
        const auto distance = withSpring(rig.between(b2DefaultDistanceJointDef()), 2, 0.05F);
        auto weld = rig.anchored(b2DefaultWeldJointDef());
        weld.linearHertz = 2;
        weld.linearDampingRatio = 0.05F;
        if (type == b2_prismaticJoint) {
            b2CreatePrismaticJoint(rig.id, &slider);
        } else if (type == b2_wheelJoint) {
            b2CreateWheelJoint(rig.id, &wheel);
        } else if (type == b2_distanceJoint) {
            b2CreateDistanceJoint(rig.id, &distance);
        } else {
            b2CreateWeldJoint(rig.id, &weld);
        }
        b2Body_SetLinearVelocity(rig.load, {0, 2});

        const FreeSwing swing = measureFreeSwing(rig, [&] { return rig.position().y - 1; });

        EXPECT_NEAR(swing.hertz, 2, 0.02) << type;
        EXPECT_NEAR(swing.keptPerCycle, keptPerCycleAt(2, 0.05F), 0.02) << type;
    }
}

TEST(Box2dSprings, FollowAChangeOfMassAndLetTheBodySleep) {
    JointRig rig(-10);
    auto def = withSpring(rig.anchored(b2DefaultPrismaticJointDef()), 1, 0.7F);
    def.localAxisA = {0, 1};
    const b2JointId slider = b2CreatePrismaticJoint(rig.id, &def);
    b2PrismaticJoint_SetTargetTranslation(slider, 1);
    rig.step(10);

    b2Shape_SetDensity(rig.lastShape, 50, true);
    rig.step(300);

    EXPECT_NEAR(rig.position().y, 1 - 10 / springRateAt(1), 0.01);
    EXPECT_FALSE(b2Body_IsAwake(rig.load));
}

TEST(Box2dSprings, BendUnderAWeightButCountInTheTorqueOnlyOfAWeld) {
    for (const bool isWeld : {false, true}) {
        JointRig rig(-10, {1, 0});
        const auto hinge = withSpring(rig.anchored(b2DefaultRevoluteJointDef()), 5, 2);
        auto weld = rig.anchored(b2DefaultWeldJointDef());
        weld.angularHertz = 5;
        weld.angularDampingRatio = 2;
        const b2JointId joint =
            isWeld ? b2CreateWeldJoint(rig.id, &weld) : b2CreateRevoluteJoint(rig.id, &hinge);

        rig.step(200);

        EXPECT_NEAR(rig.angle(), -10 / (JointRig::inertia * springRateAt(5)), 0.002);
        EXPECT_TRUE(vec2Near(b2Joint_GetConstraintForce(joint), {0, 10}, 0.1F));
        EXPECT_NEAR(b2Joint_GetConstraintTorque(joint), isWeld ? 10 : 0, 0.1);
    }
}

TEST(Box2dSprings, OnASliderAreLeftOutOfItsForce) {
    JointRig rig(-10, {1, 0});
    auto def = withSpring(rig.anchored(b2DefaultPrismaticJointDef()), 3, 1);
    def.localAxisA = {0.8F, -0.6F};
    const b2JointId slider = b2CreatePrismaticJoint(rig.id, &def);

    rig.step(200);

    EXPECT_TRUE(vec2Near(b2Joint_GetConstraintForce(slider), {4.8F, 6.4F}, 0.1F));
    EXPECT_NEAR(b2Joint_GetConstraintTorque(slider), 10, 0.1);
}

TEST(Box2dSprings, OnAHingeAimAtTheTargetWhateverTheReferenceAngle) {
    JointRig rig(0);
    auto def = withSpring(rig.anchored(b2DefaultRevoluteJointDef()), 3, 1);
    def.referenceAngle = 1;
    const b2JointId hinge = b2CreateRevoluteJoint(rig.id, &def);
    b2RevoluteJoint_SetTargetAngle(hinge, 0.5F);

    rig.step(100);

    EXPECT_NEAR(rig.angle(), 0.5, 0.005);
}

TEST(Box2dSprings, BalanceAMotorAndYieldToALimit) {
    JointRig rig(0, {0.5F, 0});
    auto def = withSpring(rig.anchored(b2DefaultRevoluteJointDef()), 3, 1);
    def.enableMotor = def.enableLimit = true;
    def.motorSpeed = 5;
    def.maxMotorTorque = 20;
    def.lowerAngle = -0.2F;
    def.upperAngle = 1;
    const b2JointId hinge = b2CreateRevoluteJoint(rig.id, &def);
    rig.step(200);
    EXPECT_NEAR(rig.angle(), 20 / (JointRig::inertia * springRateAt(3)), 0.005);

    b2RevoluteJoint_SetTargetAngle(hinge, -1);
    b2Joint_WakeBodies(hinge);
    rig.step(200);
    EXPECT_NEAR(rig.angle(), -0.2, 0.04);
}

TEST(Box2dSprings, ComeToRestHoweverStiff) {
    for (const float dampingRatio : {0.0F, 1.0F, 10.0F}) {
        for (const float timeStep : {0.01F, 1.0F / 30}) {
            JointRig rig(-10, {0.5F, 0});
            const auto def =
                withSpring(rig.anchored(b2DefaultRevoluteJointDef()), 100, dampingRatio);
            b2CreateRevoluteJoint(rig.id, &def);
            b2Body_SetAngularVelocity(rig.load, 10);

            for (int i = 0; i < 200; ++i) {
                b2World_Step(rig.id, timeStep, 4);
            }

            EXPECT_NEAR(rig.angle(), 0, 0.01);
            EXPECT_FALSE(b2Body_IsAwake(rig.load));
        }
    }
}

TEST(Box2dSprings, HoldUpARowOfHingesWhenStiff) {
    JointRig rig(-10, {0.5F, 0});
    auto def = withSpring(rig.anchored(b2DefaultRevoluteJointDef()), 100, 1);
    b2CreateRevoluteJoint(rig.id, &def);
    def.localAnchorA = {0.5F, 0};
    for (const float x : {1.5F, 2.5F, 3.5F}) {
        def.bodyIdA = def.bodyIdB;
        def.bodyIdB = rig.box(b2_dynamicBody, {x, 0});
        b2CreateRevoluteJoint(rig.id, &def);
    }

    rig.step(500);

    EXPECT_TRUE(vec2Near(b2Body_GetPosition(def.bodyIdB), {3.5F, 0}, 0.1F));
}

} // namespace
} // namespace cogwick
