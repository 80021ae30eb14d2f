#pragma once

#include "cogwick/game/PlatformerGameScene.h"

namespace cogwick {

class Link;

/// A contact or a joint: a force that Box2D's solver finds. The first body gets its opposite.
struct Bond {
    RigidObject* first; ///< Null for the world.
    RigidObject* second;
    Vec2 firstArm; ///< From the centre of mass to where it acts.
    Vec2 secondArm;
    Vec2 normal; ///< Of a contact, toward the second. Zero for a joint.
    Vec2 force;
    float couple = 0;
    const Link* link = nullptr; ///< Null for a contact.
    /// Whether `force` can stand for the whole step. Box2D keeps only the last substep's, and a
    /// blow may be over by then.
    bool isSteady = true;
    bool isInferred = false;
    float friction = 0; ///< Of a contact: its coefficient.

    /// Whether they are the same joint, or the same two faces touching.
    bool isSameAs(const Bond& other) const;
};

/// By the ids of the two bodies.
using Bonds = std::multimap<std::pair<ObjectId, ObjectId>, Bond>;

/// Those of the dynamic bodies, as of the last substep. `substep` is its length in s.
Bonds readBonds(const PlatformerGameScene& scene, std::span<RigidObject* const> bodies,
                float substep);

/// Adds the contacts that began in the last step and are over already, and marks those bonds as not
/// steady whose force has changed since `before`.
void findBlows(Bonds& bonds, const Bonds& before, b2WorldId world);

} // namespace cogwick
