#include "game/forces/Bonds.h"

#include "game/joints/Linkage.h"
#include "game/queries/Nearby.h"
#include "physics/WorldQueries.h"

#include <algorithm>

namespace cogwick {
namespace {

Bonds::key_type endsOf(const Bond& bond) {
    return {bond.first != nullptr ? bond.first->id() : ObjectId::None, bond.second->id()};
}

template <class Map>
auto* findSame(Map& bonds, const Bond& wanted) {
    const auto [first, last] = bonds.equal_range(endsOf(wanted));
    const auto found =
        std::find_if(first, last, [&](const auto& entry) { return entry.second.isSameAs(wanted); });
    return found != last ? &found->second : nullptr;
}

/// The points of one face become one force, at their centre of pressure.
void addContactPoint(Bonds& bonds, const Bond& point) {
    Bond* face = findSame(bonds, point);
    if (face == nullptr) {
        bonds.emplace(endsOf(point), point);
        return;
    }
    const float load = dot(point.force, point.normal);
    const float total = load + dot(face->force, face->normal);
    const float share = total > 0 ? load / total : 0.5F;
    face->firstArm = lerp(face->firstArm, point.firstArm, share);
    face->secondArm = lerp(face->secondArm, point.secondArm, share);
    face->normal = normalized(lerp(face->normal, point.normal, share));
    face->force += point.force;
}

/// `rate` turns an impulse into a force.
void addContact(Bonds& bonds, const b2ContactData& contact, float rate) {
    RigidObject* a = &RigidObject::owning(contact.shapeIdA);
    RigidObject* b = &RigidObject::owning(contact.shapeIdB);
    const Vec2 normal = fromB2(contact.manifold.normal);
    for (const b2ManifoldPoint& point : pointsOf(contact.manifold)) {
        const Vec2 onB =
            (normal * point.normalImpulse + turnedRight(normal) * point.tangentImpulse) * rate;
        const Vec2 armA = fromB2(point.anchorA);
        const Vec2 armB = fromB2(point.anchorB);
        Bond bond = a->id() < b->id() ? Bond{a, b, armA, armB, normal, onB}
                                      : Bond{b, a, armB, armA, -normal, -onB};
        bond.friction = std::sqrt(b2Shape_GetFriction(contact.shapeIdA) *
                                  b2Shape_GetFriction(contact.shapeIdB));
        addContactPoint(bonds, bond);
    }
}

Bond bondOf(const Link& link) {
    const auto armOf = [](b2BodyId body, Vec2 point) {
        return point - fromB2(b2Body_GetWorldCenterOfMass(body));
    };
    // A rod pulls on both its ends. Any other joint acts where the part is, however far it has
    // slid.
    const bool hasTwoEnds = std::holds_alternative<b2DistanceJointDef>(link.def());
    return {.first = link.ends().base,
            .second = link.ends().part,
            .firstArm = armOf(link.baseBody(), hasTwoEnds ? link.baseAnchor() : link.partAnchor()),
            .secondArm = armOf(link.ends().part->bodyId(), link.partAnchor()),
            .normal = {},
            .force = link.forceOnPart(),
            .couple = link.torqueOnPart(),
            .link = &link,
            .isSteady = !link.hasUnreportedSpring()};
}

} // namespace

bool Bond::isSameAs(const Bond& other) const {
    constexpr float parallel = 0.985F; // cos 10°
    return link == other.link && (link != nullptr || dot(normal, other.normal) > parallel);
}

Bonds readBonds(const PlatformerGameScene& scene, std::span<RigidObject* const> bodies,
                float substep) {
    Bonds bonds;
    for (const RigidObject* body : bodies) {
        for (const b2ContactData& contact : contactsOf(*body)) {
            // Two dynamic bodies both list it.
            const RigidObject& a = RigidObject::owning(contact.shapeIdA);
            if (&a == body || !a.isDynamic()) {
                addContact(bonds, contact, 1 / substep);
            }
        }
    }
    for (const auto& [id, link] : scene.linkage().links()) {
        if (link.isHooked()) {
            const Bond bond = bondOf(link);
            bonds.emplace(endsOf(bond), bond);
        }
    }
    return bonds;
}

void findBlows(Bonds& bonds, const Bonds& before, b2WorldId world) {
    constexpr float steadyChange = 0.05F; // of the force, in one step
    for (auto& [ends, bond] : bonds) {
        const Bond* earlier = findSame(before, bond);
        bond.isSteady = bond.isSteady && earlier != nullptr &&
                        length(bond.force - earlier->force) < steadyChange * length(bond.force);
    }
    Bonds fleeting;
    const b2ContactEvents events = b2World_GetContactEvents(world);
    for (const b2ContactBeginTouchEvent& event :
         std::span(events.beginEvents, static_cast<std::size_t>(events.beginCount))) {
        addContact(fleeting, {event.shapeIdA, event.shapeIdB, event.manifold}, 0);
    }
    for (const auto& [ends, bond] : before) { // It may have pushed before it parted.
        if (bond.link == nullptr && !fleeting.contains(ends)) {
            fleeting.emplace(ends, bond)->second.force = {};
        }
    }
    for (auto& [ends, bond] : fleeting) {
        if (!bonds.contains(ends)) {
            bond.isSteady = false;
            bonds.emplace(ends, bond);
        }
    }
}

} // namespace cogwick
