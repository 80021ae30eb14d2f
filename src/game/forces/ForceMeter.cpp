#include "game/forces/ForceMeter.h"

#include "game/forces/Blows.h"
#include "game/joints/Joint.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace cogwick {
namespace {

/// All the pushes of one source make one arrow.
void addPush(FreeBody& body, const BodyForce& push) {
    const auto same = std::ranges::find_if(body.forces, [&](const BodyForce& force) {
        return force.kind == push.kind && force.object == push.object &&
               force.source == push.source && force.arm == push.arm;
    });
    if (same == body.forces.end()) {
        body.forces.push_back(push);
    } else {
        same->vector += push.vector;
        same->couple += push.couple;
    }
}

/// One body's side of a bond. `whole` is signed for it, and `normal` is zero for a joint.
void addSide(FreeBody& body, BodyForce whole, Vec2 normal) {
    if (normal == Vec2{}) {
        whole.kind = BodyForce::Kind::Joint;
        BodyForce twist = whole; // A row of its own, or it would hide the force's torque.
        twist.vector = {};
        whole.couple = 0;
        body.forces.insert(body.forces.end(), {whole, twist});
        return;
    }
    const Vec2 both = whole.vector;
    whole.kind = BodyForce::Kind::Normal;
    whole.vector = normal * dot(both, normal);
    body.forces.push_back(whole);
    whole.kind = BodyForce::Kind::Friction;
    whole.vector = both - whole.vector;
    body.forces.push_back(whole);
}

/// Leaves out what is only the solver's rounding, and puts the rest in a steady order.
void tidy(FreeBody& body) {
    constexpr float least = 5e-4F; // N, and N·m
    std::erase_if(body.forces, [](const BodyForce& force) {
        return length(force.vector) < least && std::abs(force.couple) < least;
    });
    std::ranges::stable_sort(body.forces, {}, [](const BodyForce& force) {
        return std::tuple(force.kind != BodyForce::Kind::Gravity, force.object, force.kind);
    });
}

} // namespace

ForceMeter::ForceMeter(PlatformerGameScene& scene) : _scene(scene) {
    scene._forceMeter = this;
}

ForceMeter::~ForceMeter() {
    _scene._forceMeter = nullptr;
}

const FreeBody& ForceMeter::on(ObjectId object) const {
    static const FreeBody untouched;
    const auto found = _last.find(object);
    return found != _last.end() ? found->second : untouched;
}

BodyForce ForceMeter::signedByActor(const RigidObject& object, BodyForce force) const {
    const Object* actor = _scene.stepLog().actor;
    if (force.source.empty()) {
        force.source = actor == nullptr   ? "command"
                       : actor == &object ? "controller"
                                          : actor->label();
        force.object = actor != nullptr ? actor->id() : ObjectId::None;
    }
    return force;
}

void ForceMeter::noteForce(const RigidObject& object, BodyForce force) {
    addPush(_waiting[object.id()], signedByActor(object, std::move(force)));
}

void ForceMeter::noteImpulse(const RigidObject& object, Vec2 impulse) {
    addPush(_coming[object.id()], signedByActor(object, {.vector = impulse / _scene.dt()}));
}

std::vector<RigidObject*> ForceMeter::movingBodies() const {
    std::vector<RigidObject*> moving;
    std::ranges::copy_if(
        _scene._rigidObjects, std::back_inserter(moving),
        [](const RigidObject* body) { return body->isDynamic() && !body->freezed(); });
    return moving;
}

ForceMeter::Motions ForceMeter::motions() const {
    Motions all;
    for (const RigidObject* body : movingBodies()) {
        all[body->id()] = {body->velocity(), b2Body_GetAngularVelocity(body->bodyId())};
    }
    return all;
}

Bonds ForceMeter::bonds() const {
    return readBonds(_scene, movingBodies(),
                     _scene.dt() / static_cast<float>(_scene._subStepCount));
}

void ForceMeter::tickBegins() {
    _sawTickBegin = true;
    _coming.clear();
    _atTickStart = motions();
}

void ForceMeter::phaseEnded(TickPhase phase) {
    if (!_sawTickBegin) {
        return;
    }
    if (phase == TickPhase::Controls) {
        _beforeStep = motions();
        _bondsBeforeStep = bonds();
    } else if (phase == TickPhase::Step) {
        stepEnded();
    } else if (phase == TickPhase::Cleanup) {
        tickEnded();
    }
}

void ForceMeter::stepEnded() {
    _afterStep = motions();
    std::map<ObjectId, Shortfall> shortfalls;
    for (const RigidObject* object : movingBodies()) {
        const b2BodyId body = object->bodyId();
        const Motion& before = _beforeStep[object->id()];
        const Motion& after = _afterStep[object->id()];
        const float mass = object->mass();
        const float inertia = b2Body_GetRotationalInertia(body);

        FreeBody& known = _waiting[object->id()];
        known.forces.push_back(
            {.kind = BodyForce::Kind::Gravity,
             .source = "gravity",
             .vector = _scene.gravity() * (mass * b2Body_GetGravityScale(body))});
        known.forces.push_back({.kind = BodyForce::Kind::Damping,
                                .source = "damping",
                                .vector = lerp(before.velocity, after.velocity, 0.5F) *
                                          (-mass * b2Body_GetLinearDamping(body)),
                                .couple = std::midpoint(before.spin, after.spin) *
                                          (-inertia * b2Body_GetAngularDamping(body))});
        shortfalls[object->id()] = {
            (after.velocity - before.velocity) * (mass / _scene.dt()) - known.sum(),
            (after.spin - before.spin) * (inertia / _scene.dt()) - known.torqueSum()};
        for (const BodyForce& force : known.forces) {
            addPush(_coming[object->id()], force);
        }
    }
    _waiting.clear();

    Bonds found = bonds();
    findBlows(found, _bondsBeforeStep, _scene.worldId());
    inferBlows(found, std::move(shortfalls));
    addBonds(found);
}

void ForceMeter::addBonds(const Bonds& bonds) {
    std::map<const Link*, const Object*> owners;
    for (const auto& object : _scene.objects()) {
        if (const auto* joint = dynamic_cast<const Joint*>(object.get())) {
            owners[joint->link()] = joint;
        }
    }
    for (const auto& [ends, bond] : bonds) {
        const Object* joint = bond.link != nullptr ? owners[bond.link] : nullptr;
        const auto addTo = [&, &both = bond](const Object& body, const Object* other, Vec2 arm,
                                             float sign) {
            // A SeeSaw's or a Bridge's own hinge is no object.
            const Object* source = joint != nullptr ? joint : other;
            addSide(_coming[body.id()],
                    {.source = std::string(source != nullptr ? source->label() : "pivot"),
                     .object = source != nullptr ? source->id() : ObjectId::None,
                     .vector = both.force * sign,
                     .arm = arm,
                     .couple = both.couple * sign,
                     .isInferred = both.isInferred},
                    both.normal);
        };
        addTo(*bond.second, bond.first, bond.secondArm, 1);
        if (bond.first != nullptr) {
            addTo(*bond.first, bond.second, bond.firstArm, -1);
        }
    }
}

void ForceMeter::tickEnded() {
    const Motions atEnd = motions();
    for (auto& [id, body] : _coming) {
        const auto* object = _scene.find<RigidObject>(id);
        body.isDynamic = object != nullptr && _afterStep.contains(id);
        if (body.isDynamic) {
            // It may have been made, thawed or frozen within this tick.
            const Motion& start = (_atTickStart.contains(id) ? _atTickStart : _beforeStep).at(id);
            const Motion& end = (atEnd.contains(id) ? atEnd : _afterStep).at(id);
            body.massTimesAcceleration =
                (end.velocity - start.velocity) * (object->mass() / _scene.dt());
            body.inertiaTimesAcceleration =
                (end.spin - start.spin) *
                (b2Body_GetRotationalInertia(object->bodyId()) / _scene.dt());
        }
        tidy(body);
    }
    _last = std::exchange(_coming, {});
    _step = _scene.stepCount();
}

} // namespace cogwick
