#pragma once

#include "cogwick/game/RigidObject.h"

#include <functional>

namespace cogwick {

/// Runs a task each time the watched object enters. Never blocks movement.
class Trigger : public RigidObject {
public:
    Trigger(PlatformerGameScene& scene, const RotatedRectF& area, ObjectId watched,
            std::function<void()> task);

    std::string_view type() const override { return "Trigger"; }
    /// Whether the watched object is inside.
    bool occupied() const { return _shapesInside > 0; }

    void collision(const Collision& contact) override;
    void describe(StateVisitor& visitor) const override;

protected:
    /// Senses within outlines in the world, or if there are none, within `area`.
    Trigger(PlatformerGameScene& scene, const RotatedRectF& area,
            const std::vector<Polygon>& outlines, ObjectId watched, std::function<void()> task);

private:
    ObjectId _watched;
    std::function<void()> _task;
    int _shapesInside = 0; ///< An object of several shapes still enters only once.
};

} // namespace cogwick
