#include "game/player/Crushing.h"

#include "game/queries/Nearby.h"

#include <algorithm>

namespace cogwick {
namespace {

bool isDrivenContact(const Manifold& manifold) {
    const b2BodyId body = manifold.other->bodyId();
    return b2Body_GetType(body) == b2_kinematicBody &&
           length(fromB2(b2Body_GetWorldPointVelocity(body, toB2(manifold.point)))) > 0.01F;
}

/// Whether a machine is pressing on a loose thing.
bool isDriven(const RigidObject& object) {
    return object.isDynamic() && std::ranges::any_of(manifoldsOf(object), isDrivenContact);
}

} // namespace

std::optional<Crush> findCrush(const RigidObject& player) {
    // In metres, both sides together. A hard knock from a loose thing overlaps more, but passes.
    constexpr float fatalByMachine = 0.12F;
    constexpr float fatalByWeight = 0.5F;
    constexpr float opposed = -0.7F; // the cosine between two normals
    const SmallVector<Manifold> manifolds = manifoldsOf(player);
    for (const Manifold& pusher : manifolds) {
        if (b2Body_GetType(pusher.other->bodyId()) == b2_staticBody) {
            continue;
        }
        const float fatalSqueeze =
            isDriven(*pusher.other) || std::ranges::any_of(manifolds, isDrivenContact)
                ? fatalByMachine
                : fatalByWeight;
        for (const Manifold& anvil : manifolds) {
            if (!anvil.other->isDynamic() && dot(pusher.normal, anvil.normal) < opposed &&
                pusher.penetration + anvil.penetration > fatalSqueeze) {
                return Crush{pusher.other, anvil.other};
            }
        }
    }
    return std::nullopt;
}

} // namespace cogwick
