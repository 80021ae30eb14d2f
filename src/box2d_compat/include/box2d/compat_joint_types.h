#pragma once

// Box2D 3.1's joint definitions, with its defaults.

#include "compat_ids.h"
#include "compat_math.h"

namespace b2compat {

enum b2JointType {
    b2_distanceJoint,
    b2_filterJoint,
    b2_motorJoint,
    b2_mouseJoint,
    b2_prismaticJoint,
    b2_revoluteJoint,
    b2_weldJoint,
    b2_wheelJoint
};

struct b2DistanceJointDef {
    b2BodyId bodyIdA{}, bodyIdB{};
    b2Vec2 localAnchorA{}, localAnchorB{};
    float length = 1;
    bool enableSpring = false;
    float hertz = 0;
    float dampingRatio = 0;
    bool enableLimit = false;
    float minLength = 0;
    float maxLength = 100'000;
    bool enableMotor = false;
    float maxMotorForce = 0;
    float motorSpeed = 0;
    bool collideConnected = false;
    void* userData = nullptr;
};

struct b2FilterJointDef {
    b2BodyId bodyIdA{}, bodyIdB{};
    void* userData = nullptr;
};

struct b2MotorJointDef {
    b2BodyId bodyIdA{}, bodyIdB{};
    b2Vec2 linearOffset{};
    float angularOffset = 0;
    float maxForce = 1;
    float maxTorque = 1;
    float correctionFactor = 0.3F;
    bool collideConnected = false;
    void* userData = nullptr;
};

struct b2MouseJointDef {
    b2BodyId bodyIdA{}, bodyIdB{};
    b2Vec2 target{};
    float hertz = 4;
    float dampingRatio = 1;
    float maxForce = 1;
    bool collideConnected = false;
    void* userData = nullptr;
};

struct b2PrismaticJointDef {
    b2BodyId bodyIdA{}, bodyIdB{};
    b2Vec2 localAnchorA{}, localAnchorB{};
    b2Vec2 localAxisA{1, 0};
    float referenceAngle = 0;
    float targetTranslation = 0;
    bool enableSpring = false;
    float hertz = 0;
    float dampingRatio = 0;
    bool enableLimit = false;
    float lowerTranslation = 0;
    float upperTranslation = 0;
    bool enableMotor = false;
    float maxMotorForce = 0;
    float motorSpeed = 0;
    bool collideConnected = false;
    void* userData = nullptr;
};

struct b2RevoluteJointDef {
    b2BodyId bodyIdA{}, bodyIdB{};
    b2Vec2 localAnchorA{}, localAnchorB{};
    float referenceAngle = 0;
    float targetAngle = 0;
    bool enableSpring = false;
    float hertz = 0;
    float dampingRatio = 0;
    bool enableLimit = false;
    float lowerAngle = 0;
    float upperAngle = 0;
    bool enableMotor = false;
    float maxMotorTorque = 0;
    float motorSpeed = 0;
    float drawSize = 0.25F;
    bool collideConnected = false;
    void* userData = nullptr;
};

struct b2WeldJointDef {
    b2BodyId bodyIdA{}, bodyIdB{};
    b2Vec2 localAnchorA{}, localAnchorB{};
    float referenceAngle = 0;
    float linearHertz = 0;
    float angularHertz = 0;
    float linearDampingRatio = 0;
    float angularDampingRatio = 0;
    bool collideConnected = false;
    void* userData = nullptr;
};

struct b2WheelJointDef {
    b2BodyId bodyIdA{}, bodyIdB{};
    b2Vec2 localAnchorA{}, localAnchorB{};
    b2Vec2 localAxisA{0, 1};
    bool enableSpring = true;
    float hertz = 1;
    float dampingRatio = 0.7F;
    bool enableLimit = false;
    float lowerTranslation = 0;
    float upperTranslation = 0;
    bool enableMotor = false;
    float maxMotorTorque = 0;
    float motorSpeed = 0;
    bool collideConnected = false;
    void* userData = nullptr;
};

inline b2DistanceJointDef b2DefaultDistanceJointDef() {
    return {};
}
inline b2FilterJointDef b2DefaultFilterJointDef() {
    return {};
}
inline b2MotorJointDef b2DefaultMotorJointDef() {
    return {};
}
inline b2MouseJointDef b2DefaultMouseJointDef() {
    return {};
}
inline b2PrismaticJointDef b2DefaultPrismaticJointDef() {
    return {};
}
inline b2RevoluteJointDef b2DefaultRevoluteJointDef() {
    return {};
}
inline b2WeldJointDef b2DefaultWeldJointDef() {
    return {};
}
inline b2WheelJointDef b2DefaultWheelJointDef() {
    return {};
}

} // namespace b2compat
