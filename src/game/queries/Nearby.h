#pragma once

#include "cogwick/game/PlatformerGameScene.h"
#include "core/SmallVector.h"

namespace cogwick {

/// Nothing lives beyond this, and Box2D asserts on far larger boxes.
inline constexpr float queryLimit = 40'000; // m

/// As Box2D has them, in no particular order.
SmallVector<b2ContactData> contactsOf(const RigidObject& object);

// What lastManifolds(), overlapAABB() and overlapCircle() return, but with no allocation, for code
// that asks every tick.

SmallVector<Manifold> manifoldsOf(const RigidObject& object);
SmallVector<RigidObject*> objectsIn(const PlatformerGameScene& scene, const RectF& area,
                                    CategoryMask mask);
SmallVector<RigidObject*> objectsWithin(const PlatformerGameScene& scene, Vec2 center, float radius,
                                        CategoryMask mask);

} // namespace cogwick
