#pragma once

#include "World.h"

#include <algorithm>
#include <memory>

namespace b2compat {

/// The base of a 2.4 joint that does what 3.1's does. 2.4 calls a joint's virtual functions from
/// within its solver, and only while the bodies are awake, so a step needs no pass over joints.
template <class OldJoint, class Def>
class HookedJoint : public OldJoint {
public:
    using Old = OldJoint;

    explicit HookedJoint(const Old& made) : Old(made) {}

protected:
    Joint& record() const {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): 2.4 stores user data as an integer.
        return *reinterpret_cast<Joint*>(this->m_userData.pointer);
    }
    const Def& settings() const { return std::get<Def>(record().def); }

    void takeAnchors() {
        this->m_localAnchorA = toOld(record().localAnchorA);
        this->m_localAnchorB = toOld(record().localAnchorB);
    }

    /// With whatever whole turns lie between the bodies, which 3.1 doesn't count.
    float angleBetween() const { return this->m_bodyB->GetAngle() - this->m_bodyA->GetAngle(); }

    /// The same angle plus those turns, so that 2.4's subtraction takes them out again.
    float inNearestTurn(float angle) const {
        constexpr float turn = 2 * B2_PI;
        return angle + turn * std::round((angleBetween() - angle) / turn);
    }

    /// Only once 2.4's InitVelocityConstraints() has run.
    JointedPair pair() const {
        const ::b2Body& a = *this->m_bodyA;
        const ::b2Body& b = *this->m_bodyB;
        const ::b2Vec2 armA = a.GetWorldVector(this->m_localAnchorA - a.GetLocalCenter());
        const ::b2Vec2 armB = b.GetWorldVector(this->m_localAnchorB - b.GetLocalCenter());
        return {{this->m_indexA, this->m_invMassA, this->m_invIA, armA},
                {this->m_indexB, this->m_invMassB, this->m_invIB, armB},
                (b.GetWorldCenter() - a.GetWorldCenter()) + (armB - armA)};
    }
};

/// 2.4 makes only joints of its own classes, so a `Hooked` is copied from one and takes its place.
template <class Hooked, class OldDef, class Def>
b2JointId addJoint(b2WorldId worldId, const Def& def) {
    using Old = typename Hooked::Old;
    static_assert(sizeof(Hooked) == sizeof(Old), "Its state belongs in the Joint.");

    World& world = worldOf(worldId);
    Joint& joint = world.joints.add(def.bodyIdA.world0);
    joint.def = def;
    if constexpr (requires { def.localAnchorA; }) {
        joint.localAnchorA = def.localAnchorA;
        joint.localAnchorB = def.localAnchorB;
    }

    OldDef oldDef;
    oldDef.bodyA = bodyOf(def.bodyIdA).body;
    oldDef.bodyB = bodyOf(def.bodyIdB).body;
    require(oldDef.bodyA != oldDef.bodyB, "a joint needs two bodies");
    if constexpr (requires { def.collideConnected; }) {
        oldDef.collideConnected = def.collideConnected;
    }
    oldDef.userData.pointer = reinterpret_cast<std::uintptr_t>(&joint);
    auto* place = static_cast<Old*>(world.engine.CreateJoint(&oldDef));
    const Old made = *place;
    std::destroy_at(place);
    joint.joint = new (place) Hooked(made);
    return joint.id;
}

template <class Def>
Def& defOf(b2JointId id) {
    Def* def = std::get_if<Def>(&jointOf(id).def);
    require(def != nullptr, "a joint of another type");
    return *def;
}

inline float substepRateOf(b2JointId id) {
    return findWorld(id.world0)->substepRate;
}

/// In the world.
inline b2Vec2 anchorAOf(b2JointId id) {
    return b2Body_GetWorldPoint(b2Joint_GetBodyA(id), jointOf(id).localAnchorA);
}
inline b2Vec2 anchorBOf(b2JointId id) {
    return b2Body_GetWorldPoint(b2Joint_GetBodyB(id), jointOf(id).localAnchorB);
}

} // namespace b2compat
