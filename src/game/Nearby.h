#pragma once

#include "cogwick/game/PlatformerGameScene.h"
#include "core/Few.h"

namespace cogwick {

// RigidObject::lastManifolds() and PlatformerGameScene::overlapAABB(), for code that asks every
// tick and so mustn't allocate.

Few<Manifold> manifoldsOf(const RigidObject& object);
Few<RigidObject*> objectsIn(const PlatformerGameScene& scene, const RectF& area, CategoryMask mask);

} // namespace cogwick
