#pragma once

#include "cogwick/core/Object.h"

#include <vector>

namespace cogwick {

/// One arrow of a free-body diagram, in N and N·m, as a mean over a tick.
struct BodyForce {
    enum class Kind : std::uint8_t {
        Gravity,
        Normal,
        Friction,
        Joint,
        Push,
        Damping,
        Buoyancy,
        Drag
    };

    Kind kind = Kind::Push;
    std::string source;               ///< An object's label, or a word such as "gravity".
    ObjectId object = ObjectId::None; ///< That object, if it is one.
    Vec2 vector{};
    Vec2 arm{};              ///< From the centre of mass to where it acts.
    float couple = 0;        ///< A torque that comes with no force, such as a motor's.
    bool isInferred = false; ///< From the change in momentum, since Box2D doesn't report it.

    float torque() const { return cross(arm, vector) + couple; }
};

/// All that acted on one body in one tick, and what the body did.
struct FreeBody {
    std::vector<BodyForce> forces;
    bool isDynamic = false; ///< If not, forces don't move it, and needn't add up.
    Vec2 massTimesAcceleration;
    float inertiaTimesAcceleration = 0;

    Vec2 sum() const {
        Vec2 total;
        for (const BodyForce& force : forces) {
            total += force.vector;
        }
        return total;
    }
    float torqueSum() const {
        float total = 0;
        for (const BodyForce& force : forces) {
            total += force.torque();
        }
        return total;
    }
    /// What the forces don't account for.
    Vec2 leftOver() const { return massTimesAcceleration - sum(); }
    float torqueLeftOver() const { return inertiaTimesAcceleration - torqueSum(); }
};

} // namespace cogwick
