#include "game/joints/Linkage.h"

#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"
#include "physics/WorldQueries.h"

#include <algorithm>

namespace cogwick {

LinkId Linkage::add(JointEnds ends, const JointDef& def) {
    const auto id = static_cast<LinkId>(++_lastId);
    Link& link = _links.try_emplace(id, _scene.worldId(), ends, def).first->second;
    for (RigidObject* end : {ends.base, ends.part}) {
        if (end != nullptr) {
            _joined.try_emplace(end->id(), Joined{{}, end->def().tethered})
                .first->second.links.insert(id);
            end->_def.tethered = end->def().tethered || canBeMember(end);
        }
    }
    link.hook();
    // One part that starts frozen freezes its machine.
    for (const auto& [one, other] :
         {std::pair(ends.base, ends.part), std::pair(ends.part, ends.base)}) {
        if (one != nullptr && one != &_scene.player() && one->freezed() && canBeMember(other) &&
            !other->freezed()) {
            freezeMachine(*other, true);
        }
    }
    return id;
}

void Linkage::hinge(JointEnds ends, Vec2 point, std::optional<float> limit) {
    b2RevoluteJointDef def = b2DefaultRevoluteJointDef();
    ends.anchor(def, point, point);
    def.enableLimit = limit.has_value();
    def.lowerAngle = -limit.value_or(0);
    def.upperAngle = limit.value_or(0);
    add(ends, def);
}

void Linkage::remove(LinkId id) {
    const Link* link = find(id);
    if (link == nullptr) {
        return;
    }
    for (RigidObject* end : {link->ends().base, link->ends().part}) {
        if (end == nullptr) {
            continue;
        }
        Joined& joined = _joined.at(end->id());
        joined.links.erase(id);
        if (joined.links.empty()) {
            end->_def.tethered = joined.wasTethered;
            _joined.erase(end->id());
        }
    }
    _links.erase(id);
}

Link* Linkage::find(LinkId id) {
    const auto found = _links.find(id);
    return found != _links.end() ? &found->second : nullptr;
}

void Linkage::forget(const RigidObject& object) {
    while (isJoined(object)) {
        remove(*_joined.at(object.id()).links.begin());
    }
}

void Linkage::unhook(const RigidObject& object) {
    if (isJoined(object)) {
        for (const LinkId id : _joined.at(object.id()).links) {
            _links.at(id).unhook();
        }
    }
}

bool Linkage::canBeMember(const RigidObject* object) {
    return object != nullptr && object->_ownType == b2_dynamicBody &&
           dynamic_cast<const Player*>(object) == nullptr;
}

Linkage::Machine Linkage::machineOf(RigidObject& object) const {
    Machine machine{{{object.id(), &object}}, {}};
    const bool isPlayer = dynamic_cast<const Player*>(&object) != nullptr;
    for (std::vector<ObjectId> toVisit{object.id()}; !toVisit.empty() && isJoined(object);) {
        const Joined& joined = _joined.at(toVisit.back());
        toVisit.pop_back();
        for (const LinkId id : joined.links) {
            const Link& link = _links.at(id);
            if (link.isReleased()) {
                continue;
            }
            machine.links.insert(id);
            for (RigidObject* end : {link.ends().base, link.ends().part}) {
                if (!isPlayer && canBeMember(end) &&
                    machine.members.emplace(end->id(), end).second) {
                    toVisit.push_back(end->id());
                }
            }
        }
    }
    return machine;
}

SmallVector<RigidObject*> Linkage::looseWholeOf(RigidObject& object) const {
    const Machine machine = isJoined(object) ? machineOf(object) : Machine{};
    SmallVector<RigidObject*> whole;
    if (std::ranges::all_of(machine.links,
                            [&](LinkId id) { return machine.hasBoth(_links.at(id).ends()); })) {
        for (const auto& [id, member] : machine.members) {
            whole.push_back(member);
        }
    }
    if (whole.empty()) {
        whole.push_back(&object);
    }
    return whole;
}

void Linkage::withoutJoints(RigidObject& object, const std::function<void()>& work) {
    const std::set<LinkId> links = machineOf(object).links;
    for (const LinkId id : links) {
        _links.at(id).unhook();
    }
    work();
    for (const LinkId id : links) {
        if (Link* link = find(id)) { // The work may have ended a contact, and that can do anything.
            link->hook();
        }
    }
}

void Linkage::freezeMachine(RigidObject& object, bool freezed) {
    if (!isJoined(object)) {
        return object.freezeAlone(freezed);
    }
    withoutJoints(object, [&] {
        for (const auto& [id, member] : machineOf(object).members) {
            member->freezeAlone(freezed);
        }
    });
}

void Linkage::bringAlong(RigidObject& object, const RotatedRectF& poseBefore) {
    if (!isJoined(object)) {
        return;
    }
    const RotatedRectF poseNow = poseOf(object.bodyId());
    const auto carried = [&](b2BodyId body) {
        const RotatedRectF pose = poseOf(body);
        return RotatedRectF{poseNow.toWorld(poseBefore.toLocal(pose.center)),
                            {},
                            pose.angle + poseNow.angle - poseBefore.angle};
    };
    const Machine machine = machineOf(object);
    for (const auto& [id, member] : machine.members) {
        if (const RotatedRectF pose = carried(member->bodyId()); member != &object) {
            member->teleportAlone(pose.center, pose.angle);
        }
    }
    for (const LinkId id : machine.links) {
        const Link& link = _links.at(id);
        if (link.ends().base == nullptr && canBeMember(link.ends().part)) {
            const RotatedRectF pose = carried(link.baseBody());
            b2Body_SetTransform(link.baseBody(), toB2(pose.center), toB2Rot(pose.angle));
        } else if (constexpr float reach = 0.5F;
                   !machine.hasBoth(link.ends()) &&
                   length(poseNow.center - poseBefore.center) > reach) {
            remove(id);
        }
    }
}

bool Linkage::isLost(RigidObject& object) const {
    constexpr float outOfSight = 10; // m
    const RectF bounds = _scene.level().bounds.grown(outOfSight);
    if (!isJoined(object) || bounds.contains(object.position()) ||
        _joined.at(object.id()).wasTethered) {
        return false;
    }
    const Machine machine = machineOf(object);
    return std::ranges::all_of(machine.links, [&](LinkId id) {
        const JointEnds& ends = _links.at(id).ends();
        return machine.hasBoth(ends) && !_scene.level().bounds.contains(ends.base->position()) &&
               !_scene.level().bounds.contains(ends.part->position());
    });
}

} // namespace cogwick
