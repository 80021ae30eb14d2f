#pragma once

#include "cogwick/game/RigidObject.h"

namespace cogwick {

/// Never moves.
class StaticObject : public RigidObject {
public:
    /// With one polygon that fills the rectangle.
    StaticObject(PlatformerGameScene& scene, const RigidDef& def)
        : RigidObject(scene, def, b2_staticBody) {
        addBox({{}, def.rect.size});
        setLayer(layers::ground);
    }

protected:
    /// With a chain round each loop instead. Things snag where polygons abut, but not on a chain.
    StaticObject(PlatformerGameScene& scene, const RigidDef& def, const std::vector<Polygon>& loops)
        : RigidObject(scene, def, b2_staticBody) {
        if (def.sensor) { // A chain can't be one.
            addArea(loops);
        } else {
            for (const Polygon& loop : loops) {
                addLoop(loop);
            }
        }
        enablePreSolve();
        setLayer(layers::ground);
    }
};

} // namespace cogwick
