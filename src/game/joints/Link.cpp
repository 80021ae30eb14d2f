#include "game/joints/Link.h"

#include "physics/WorldQueries.h"

#include <algorithm>

namespace cogwick {
namespace {

b2BodyId worldFrameIn(b2WorldId world) {
    const b2BodyDef def = b2DefaultBodyDef();
    return b2CreateBody(world, &def);
}

struct JointMaker {
    b2WorldId world;

    b2JointId operator()(const b2RevoluteJointDef& def) const {
        return b2CreateRevoluteJoint(world, &def);
    }
    b2JointId operator()(const b2PrismaticJointDef& def) const {
        return b2CreatePrismaticJoint(world, &def);
    }
    b2JointId operator()(const b2WheelJointDef& def) const {
        return b2CreateWheelJoint(world, &def);
    }
    b2JointId operator()(const b2WeldJointDef& def) const { return b2CreateWeldJoint(world, &def); }
    b2JointId operator()(const b2DistanceJointDef& def) const {
        return b2CreateDistanceJoint(world, &def);
    }
};

void addInertiaOfArm(const RigidObject* end, Vec2 anchor) {
    constexpr float longestArm = 3; // radii of gyration, which is more than within any crate
    if (end == nullptr || !end->isDynamic()) {
        return;
    }
    const b2BodyId body = end->bodyId();
    b2MassData data = b2Body_GetMassData(body);
    const float radius = length(anchor - fromB2(b2Body_GetWorldCenterOfMass(body))) / longestArm;
    if (data.rotationalInertia > 0 && data.rotationalInertia < data.mass * radius * radius) {
        data.rotationalInertia = data.mass * radius * radius;
        b2Body_SetMassData(body, data);
    }
}

} // namespace

RotatedRectF JointEnds::basePose() const {
    return base != nullptr ? poseOf(base->bodyId()) : RotatedRectF{};
}
RotatedRectF JointEnds::partPose() const {
    return poseOf(part->bodyId());
}

void JointEnds::addInertiaOfArms(Vec2 onBase, Vec2 onPart) const {
    addInertiaOfArm(base, onBase);
    addInertiaOfArm(part, onPart);
}

Link::Link(b2WorldId world, JointEnds ends, const JointDef& def)
    : _world(world), _ends(ends), _def(def),
      _baseBody(ends.base != nullptr ? ends.base->bodyId() : worldFrameIn(world)) {
    std::visit(
        [&](auto& any) {
            any.bodyIdA = _baseBody;
            any.bodyIdB = ends.part->bodyId();
        },
        _def);
    if (const auto* distance = std::get_if<b2DistanceJointDef>(&_def)) {
        const float excess = length(partAnchor() - baseAnchor()) - distance->length;
        _excessLength = !distance->enableSpring ? excess
                        : distance->enableLimit ? std::max(excess, 0.0F)
                                                : 0;
    }
}

Link::~Link() {
    unhook();
    if (_ends.base == nullptr) {
        b2DestroyBody(_baseBody);
    }
}

void Link::hook() {
    const bool isBaseFrozen = _ends.base != nullptr && _ends.base->freezed();
    const bool canMove = _ends.part->isDynamic() || b2Body_GetType(_baseBody) == b2_dynamicBody;
    if (!_joint && !_isReleased && !isBaseFrozen && !_ends.part->freezed() && canMove) {
        _joint = std::visit(JointMaker{_world}, _def);
        if (std::holds_alternative<b2DistanceJointDef>(_def)) {
            applyLength();
        }
        if (axis() != Vec2{}) {
            _ends.addInertiaOfArms(baseAnchor(), partAnchor());
        }
    }
}

void Link::unhook() {
    if (_joint) {
        b2DestroyJoint(*_joint);
        _joint.reset();
    }
}

void Link::setReleased(bool released) {
    _isReleased = released;
    released ? unhook() : hook();
}

Vec2 Link::baseAnchor() const {
    return fromB2(b2Body_GetWorldPoint(
        _baseBody, std::visit([](const auto& any) { return any.localAnchorA; }, _def)));
}

Vec2 Link::partAnchor() const {
    return fromB2(b2Body_GetWorldPoint(
        _ends.part->bodyId(), std::visit([](const auto& any) { return any.localAnchorB; }, _def)));
}

Vec2 Link::axis() const {
    if (const auto* slider = std::get_if<b2PrismaticJointDef>(&_def)) {
        return fromB2(b2Body_GetWorldVector(_baseBody, slider->localAxisA));
    }
    if (const auto* wheel = std::get_if<b2WheelJointDef>(&_def)) {
        return fromB2(b2Body_GetWorldVector(_baseBody, wheel->localAxisA));
    }
    return std::holds_alternative<b2DistanceJointDef>(_def)
               ? normalized(partAnchor() - baseAnchor())
               : Vec2{};
}

float Link::strain() const {
    const Vec2 gap = partAnchor() - baseAnchor();
    if (const auto* distance = std::get_if<b2DistanceJointDef>(&_def)) {
        const float span = length(gap) - _excessLength;
        return distance->enableSpring ? std::max(span - distance->maxLength, 0.0F)
                                      : std::abs(span - distance->length);
    }
    return length(gap - axis() * dot(gap, axis()));
}

bool Link::turns() const {
    return std::holds_alternative<b2RevoluteJointDef>(_def) ||
           std::holds_alternative<b2WheelJointDef>(_def);
}

float Link::speed() const {
    const b2BodyId part = _ends.part->bodyId();
    if (turns()) {
        return b2Body_GetAngularVelocity(part) - b2Body_GetAngularVelocity(_baseBody);
    }
    return dot(fromB2(b2Body_GetWorldPointVelocity(part, toB2(partAnchor()))) -
                   fromB2(b2Body_GetWorldPointVelocity(_baseBody, toB2(baseAnchor()))),
               axis());
}

float Link::travel() const {
    if (turns()) {
        const auto* hinge = std::get_if<b2RevoluteJointDef>(&_def);
        return std::remainder(_ends.partPose().angle - poseOf(_baseBody).angle -
                                  (hinge != nullptr ? hinge->referenceAngle : 0),
                              2 * pi);
    }
    return dot(partAnchor() - baseAnchor(), axis());
}

Vec2 Link::forceOnPart() const {
    return _joint ? fromB2(b2Joint_GetConstraintForce(*_joint)) : Vec2{};
}

float Link::torqueOnPart() const {
    return _joint ? b2Joint_GetConstraintTorque(*_joint) : 0;
}

bool Link::hasUnreportedSpring() const {
    const auto* hinge = std::get_if<b2RevoluteJointDef>(&_def);
    const auto* slider = std::get_if<b2PrismaticJointDef>(&_def);
    return (hinge != nullptr && hinge->enableSpring) || (slider != nullptr && slider->enableSpring);
}

void Link::setMotor(float speed, float effort) {
    if (auto* hinge = std::get_if<b2RevoluteJointDef>(&_def)) {
        hinge->motorSpeed = speed;
        hinge->maxMotorTorque = effort;
        if (_joint) {
            b2RevoluteJoint_SetMotorSpeed(*_joint, speed);
            b2RevoluteJoint_SetMaxMotorTorque(*_joint, effort);
        }
    } else if (auto* slider = std::get_if<b2PrismaticJointDef>(&_def)) {
        slider->motorSpeed = speed;
        slider->maxMotorForce = effort;
        if (_joint) {
            b2PrismaticJoint_SetMotorSpeed(*_joint, speed);
            b2PrismaticJoint_SetMaxMotorForce(*_joint, effort);
        }
    } else if (auto* wheel = std::get_if<b2WheelJointDef>(&_def)) {
        wheel->motorSpeed = speed;
        wheel->maxMotorTorque = effort;
        if (_joint) {
            b2WheelJoint_SetMotorSpeed(*_joint, speed);
            b2WheelJoint_SetMaxMotorTorque(*_joint, effort);
        }
    }
    if (_joint) {
        b2Joint_WakeBodies(*_joint);
    }
}

void Link::setLength(float length) {
    auto& def = std::get<b2DistanceJointDef>(_def);
    if (def.length != length) { // Box2D forgets the joint's force, from which the next step starts.
        def.length = def.maxLength = length;
        applyLength();
    }
}

void Link::approachLength(float dt) {
    constexpr float pace = 4; // m/s
    if (_excessLength != 0 && _joint && !isJammed()) {
        _excessLength -= std::clamp(_excessLength, -pace * dt, pace * dt);
        applyLength();
    }
}

bool Link::isJammed() const {
    constexpr float give = 0.1F; // m
    return strain() > give;
}

void Link::applyLength() {
    if (const auto& def = std::get<b2DistanceJointDef>(_def); _joint) {
        b2DistanceJoint_SetLength(*_joint, def.length + _excessLength);
        b2DistanceJoint_SetLengthRange(*_joint, def.minLength, def.maxLength + _excessLength);
        b2Joint_WakeBodies(*_joint);
    }
}

} // namespace cogwick
