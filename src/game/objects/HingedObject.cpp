#include "game/objects/HingedObject.h"

#include "cogwick/game/PlatformerGameScene.h"

namespace cogwick {
namespace {

RotatedRectF frameOf(b2BodyId body) {
    const b2Transform pose = b2Body_GetTransform(body);
    return {fromB2(pose.p), {}, angleOf(pose.q)};
}

/// Box2D destroys a joint along with either of its bodies.
bool isWhole(const b2RevoluteJointDef& def) {
    return b2Body_IsValid(def.bodyIdA) && b2Body_IsValid(def.bodyIdB);
}

RigidDef tethered(RigidDef def) {
    def.tethered = true;
    return def;
}

} // namespace

Linkage::Linkage(PlatformerGameScene& scene) : _scene(scene) {
    const b2BodyDef frame = b2DefaultBodyDef();
    _frame = b2CreateBody(scene.worldId(), &frame);
}

void Linkage::pin(const HingedObject& member, Vec2 point, std::optional<float> limit) {
    add(_frame, member.bodyId(), point, limit);
}

void Linkage::join(const HingedObject& a, const HingedObject& b, Vec2 point) {
    add(a.bodyId(), b.bodyId(), point, std::nullopt);
}

void Linkage::add(b2BodyId a, b2BodyId b, Vec2 point, std::optional<float> limit) {
    b2RevoluteJointDef def = b2DefaultRevoluteJointDef();
    def.bodyIdA = a;
    def.bodyIdB = b;
    def.localAnchorA = toB2(frameOf(a).toLocal(point));
    def.localAnchorB = toB2(frameOf(b).toLocal(point));
    def.enableLimit = limit.has_value();
    def.lowerAngle = -limit.value_or(0);
    def.upperAngle = limit.value_or(0);
    _hinges.push_back({def, b2CreateRevoluteJoint(_scene.worldId(), &def)});
}

void Linkage::unhook() {
    for (Hinge& hinge : _hinges) {
        if (hinge.joint && isWhole(hinge.def)) {
            b2DestroyJoint(*hinge.joint);
        }
        hinge.joint.reset();
    }
}

void Linkage::hook() {
    for (Hinge& hinge : _hinges) {
        if (!hinge.joint && isWhole(hinge.def) && b2Body_IsEnabled(hinge.def.bodyIdA) &&
            b2Body_IsEnabled(hinge.def.bodyIdB) &&
            (b2Body_GetType(hinge.def.bodyIdA) == b2_dynamicBody ||
             b2Body_GetType(hinge.def.bodyIdB) == b2_dynamicBody)) {
            hinge.joint = b2CreateRevoluteJoint(_scene.worldId(), &hinge.def);
        }
    }
}

std::vector<std::pair<Vec2, Vec2>> Linkage::hingePoints(const HingedObject& member) const {
    std::vector<std::pair<Vec2, Vec2>> points;
    for (const auto& [def, joint] : _hinges) {
        if (joint && isWhole(def) &&
            b2Body_GetUserData(def.bodyIdB) == static_cast<const RigidObject*>(&member)) {
            points.emplace_back(frameOf(def.bodyIdA).toWorld(fromB2(def.localAnchorA)),
                                frameOf(def.bodyIdB).toWorld(fromB2(def.localAnchorB)));
        }
    }
    return points;
}

HingedObject::HingedObject(PlatformerGameScene& scene, RigidDef def,
                           std::shared_ptr<Linkage> linkage)
    : DynamicObject(scene, tethered(def)), _linkage(std::move(linkage)) {
    _linkage->_members.push_back(id());
}

void HingedObject::setFreezed(bool freezed) {
    if (freezed == this->freezed()) {
        return;
    }
    _linkage->unhook();
    for (const ObjectId id : _linkage->_members) {
        if (auto* member = scene().find<HingedObject>(id)) {
            member->DynamicObject::setFreezed(freezed);
        }
    }
    _linkage->hook();
}

void HingedObject::setKinematic(bool kinematic) {
    _linkage->unhook();
    DynamicObject::setKinematic(kinematic);
    _linkage->hook();
}

} // namespace cogwick
