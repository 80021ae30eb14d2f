#pragma once

// The Box2D 3.1 calls on joints. As in 3.1, no setter wakes a body.

#include "compat_joint_types.h"

namespace b2compat {

bool b2Joint_IsValid(b2JointId jointId);
void b2DestroyJoint(b2JointId jointId);
b2JointType b2Joint_GetType(b2JointId jointId);
b2WorldId b2Joint_GetWorld(b2JointId jointId);
b2BodyId b2Joint_GetBodyA(b2JointId jointId);
b2BodyId b2Joint_GetBodyB(b2JointId jointId);
void b2Joint_SetUserData(b2JointId jointId, void* userData);
void* b2Joint_GetUserData(b2JointId jointId);
void b2Joint_SetLocalAnchorA(b2JointId jointId, b2Vec2 anchor);
b2Vec2 b2Joint_GetLocalAnchorA(b2JointId jointId);
void b2Joint_SetLocalAnchorB(b2JointId jointId, b2Vec2 anchor);
b2Vec2 b2Joint_GetLocalAnchorB(b2JointId jointId);
void b2Joint_SetReferenceAngle(b2JointId jointId, float angle);
float b2Joint_GetReferenceAngle(b2JointId jointId);
void b2Joint_SetLocalAxisA(b2JointId jointId, b2Vec2 axis);
b2Vec2 b2Joint_GetLocalAxisA(b2JointId jointId);
void b2Joint_SetCollideConnected(b2JointId jointId, bool flag);
bool b2Joint_GetCollideConnected(b2JointId jointId);
void b2Joint_WakeBodies(b2JointId jointId);
b2Vec2 b2Joint_GetConstraintForce(b2JointId jointId);
float b2Joint_GetConstraintTorque(b2JointId jointId);

b2JointId b2CreateDistanceJoint(b2WorldId worldId, const b2DistanceJointDef* def);
float b2DistanceJoint_GetCurrentLength(b2JointId jointId);
void b2DistanceJoint_SetLength(b2JointId jointId, float length);
float b2DistanceJoint_GetLength(b2JointId jointId);
void b2DistanceJoint_EnableSpring(b2JointId jointId, bool flag);
bool b2DistanceJoint_IsSpringEnabled(b2JointId jointId);
void b2DistanceJoint_SetSpringHertz(b2JointId jointId, float hertz);
float b2DistanceJoint_GetSpringHertz(b2JointId jointId);
void b2DistanceJoint_SetSpringDampingRatio(b2JointId jointId, float dampingRatio);
float b2DistanceJoint_GetSpringDampingRatio(b2JointId jointId);
void b2DistanceJoint_SetLengthRange(b2JointId jointId, float minLength, float maxLength);
float b2DistanceJoint_GetMinLength(b2JointId jointId);
float b2DistanceJoint_GetMaxLength(b2JointId jointId);
void b2DistanceJoint_EnableLimit(b2JointId jointId, bool flag);
bool b2DistanceJoint_IsLimitEnabled(b2JointId jointId);
void b2DistanceJoint_EnableMotor(b2JointId jointId, bool flag);
bool b2DistanceJoint_IsMotorEnabled(b2JointId jointId);
void b2DistanceJoint_SetMotorSpeed(b2JointId jointId, float motorSpeed);
float b2DistanceJoint_GetMotorSpeed(b2JointId jointId);
void b2DistanceJoint_SetMaxMotorForce(b2JointId jointId, float maxMotorForce);
float b2DistanceJoint_GetMaxMotorForce(b2JointId jointId);
float b2DistanceJoint_GetMotorForce(b2JointId jointId);

b2JointId b2CreateFilterJoint(b2WorldId worldId, const b2FilterJointDef* def);
b2JointId b2CreateMotorJoint(b2WorldId worldId, const b2MotorJointDef* def);
void b2MotorJoint_SetLinearOffset(b2JointId jointId, b2Vec2 linearOffset);
b2Vec2 b2MotorJoint_GetLinearOffset(b2JointId jointId);
void b2MotorJoint_SetAngularOffset(b2JointId jointId, float angularOffset);
float b2MotorJoint_GetAngularOffset(b2JointId jointId);
void b2MotorJoint_SetMaxForce(b2JointId jointId, float maxForce);
float b2MotorJoint_GetMaxForce(b2JointId jointId);
void b2MotorJoint_SetMaxTorque(b2JointId jointId, float maxTorque);
float b2MotorJoint_GetMaxTorque(b2JointId jointId);
void b2MotorJoint_SetCorrectionFactor(b2JointId jointId, float correctionFactor);
float b2MotorJoint_GetCorrectionFactor(b2JointId jointId);

b2JointId b2CreateMouseJoint(b2WorldId worldId, const b2MouseJointDef* def);
void b2MouseJoint_SetTarget(b2JointId jointId, b2Vec2 target);
b2Vec2 b2MouseJoint_GetTarget(b2JointId jointId);
void b2MouseJoint_SetSpringHertz(b2JointId jointId, float hertz);
float b2MouseJoint_GetSpringHertz(b2JointId jointId);
void b2MouseJoint_SetSpringDampingRatio(b2JointId jointId, float dampingRatio);
float b2MouseJoint_GetSpringDampingRatio(b2JointId jointId);
void b2MouseJoint_SetMaxForce(b2JointId jointId, float maxForce);
float b2MouseJoint_GetMaxForce(b2JointId jointId);

b2JointId b2CreatePrismaticJoint(b2WorldId worldId, const b2PrismaticJointDef* def);
float b2PrismaticJoint_GetTranslation(b2JointId jointId);
float b2PrismaticJoint_GetSpeed(b2JointId jointId);
void b2PrismaticJoint_EnableSpring(b2JointId jointId, bool flag);
bool b2PrismaticJoint_IsSpringEnabled(b2JointId jointId);
void b2PrismaticJoint_SetSpringHertz(b2JointId jointId, float hertz);
float b2PrismaticJoint_GetSpringHertz(b2JointId jointId);
void b2PrismaticJoint_SetSpringDampingRatio(b2JointId jointId, float dampingRatio);
float b2PrismaticJoint_GetSpringDampingRatio(b2JointId jointId);
void b2PrismaticJoint_SetTargetTranslation(b2JointId jointId, float targetTranslation);
float b2PrismaticJoint_GetTargetTranslation(b2JointId jointId);
void b2PrismaticJoint_SetLimits(b2JointId jointId, float lower, float upper);
float b2PrismaticJoint_GetLowerLimit(b2JointId jointId);
float b2PrismaticJoint_GetUpperLimit(b2JointId jointId);
void b2PrismaticJoint_EnableLimit(b2JointId jointId, bool flag);
bool b2PrismaticJoint_IsLimitEnabled(b2JointId jointId);
void b2PrismaticJoint_EnableMotor(b2JointId jointId, bool flag);
bool b2PrismaticJoint_IsMotorEnabled(b2JointId jointId);
void b2PrismaticJoint_SetMotorSpeed(b2JointId jointId, float motorSpeed);
float b2PrismaticJoint_GetMotorSpeed(b2JointId jointId);
void b2PrismaticJoint_SetMaxMotorForce(b2JointId jointId, float maxMotorForce);
float b2PrismaticJoint_GetMaxMotorForce(b2JointId jointId);
float b2PrismaticJoint_GetMotorForce(b2JointId jointId);

b2JointId b2CreateRevoluteJoint(b2WorldId worldId, const b2RevoluteJointDef* def);
float b2RevoluteJoint_GetAngle(b2JointId jointId);
void b2RevoluteJoint_EnableSpring(b2JointId jointId, bool flag);
bool b2RevoluteJoint_IsSpringEnabled(b2JointId jointId);
void b2RevoluteJoint_SetSpringHertz(b2JointId jointId, float hertz);
float b2RevoluteJoint_GetSpringHertz(b2JointId jointId);
void b2RevoluteJoint_SetSpringDampingRatio(b2JointId jointId, float dampingRatio);
float b2RevoluteJoint_GetSpringDampingRatio(b2JointId jointId);
void b2RevoluteJoint_SetTargetAngle(b2JointId jointId, float targetAngle);
float b2RevoluteJoint_GetTargetAngle(b2JointId jointId);
void b2RevoluteJoint_SetLimits(b2JointId jointId, float lower, float upper);
float b2RevoluteJoint_GetLowerLimit(b2JointId jointId);
float b2RevoluteJoint_GetUpperLimit(b2JointId jointId);
void b2RevoluteJoint_EnableLimit(b2JointId jointId, bool flag);
bool b2RevoluteJoint_IsLimitEnabled(b2JointId jointId);
void b2RevoluteJoint_EnableMotor(b2JointId jointId, bool flag);
bool b2RevoluteJoint_IsMotorEnabled(b2JointId jointId);
void b2RevoluteJoint_SetMotorSpeed(b2JointId jointId, float motorSpeed);
float b2RevoluteJoint_GetMotorSpeed(b2JointId jointId);
void b2RevoluteJoint_SetMaxMotorTorque(b2JointId jointId, float maxMotorTorque);
float b2RevoluteJoint_GetMaxMotorTorque(b2JointId jointId);
float b2RevoluteJoint_GetMotorTorque(b2JointId jointId);

b2JointId b2CreateWeldJoint(b2WorldId worldId, const b2WeldJointDef* def);
void b2WeldJoint_SetLinearHertz(b2JointId jointId, float linearHertz);
float b2WeldJoint_GetLinearHertz(b2JointId jointId);
void b2WeldJoint_SetLinearDampingRatio(b2JointId jointId, float linearDampingRatio);
float b2WeldJoint_GetLinearDampingRatio(b2JointId jointId);
void b2WeldJoint_SetAngularHertz(b2JointId jointId, float angularHertz);
float b2WeldJoint_GetAngularHertz(b2JointId jointId);
void b2WeldJoint_SetAngularDampingRatio(b2JointId jointId, float angularDampingRatio);
float b2WeldJoint_GetAngularDampingRatio(b2JointId jointId);

b2JointId b2CreateWheelJoint(b2WorldId worldId, const b2WheelJointDef* def);
void b2WheelJoint_EnableSpring(b2JointId jointId, bool flag);
bool b2WheelJoint_IsSpringEnabled(b2JointId jointId);
void b2WheelJoint_SetSpringHertz(b2JointId jointId, float hertz);
float b2WheelJoint_GetSpringHertz(b2JointId jointId);
void b2WheelJoint_SetSpringDampingRatio(b2JointId jointId, float dampingRatio);
float b2WheelJoint_GetSpringDampingRatio(b2JointId jointId);
void b2WheelJoint_SetLimits(b2JointId jointId, float lower, float upper);
float b2WheelJoint_GetLowerLimit(b2JointId jointId);
float b2WheelJoint_GetUpperLimit(b2JointId jointId);
void b2WheelJoint_EnableLimit(b2JointId jointId, bool flag);
bool b2WheelJoint_IsLimitEnabled(b2JointId jointId);
void b2WheelJoint_EnableMotor(b2JointId jointId, bool flag);
bool b2WheelJoint_IsMotorEnabled(b2JointId jointId);
void b2WheelJoint_SetMotorSpeed(b2JointId jointId, float motorSpeed);
float b2WheelJoint_GetMotorSpeed(b2JointId jointId);
void b2WheelJoint_SetMaxMotorTorque(b2JointId jointId, float maxMotorTorque);
float b2WheelJoint_GetMaxMotorTorque(b2JointId jointId);
float b2WheelJoint_GetMotorTorque(b2JointId jointId);

} // namespace b2compat
