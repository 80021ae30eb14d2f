#pragma once

#include "cogwick/game/RigidObject.h"
#include "core/SmallVector.h"

#include <limits>
#include <map>
#include <memory_resource>
#include <vector>

namespace cogwick {

/// Lends inertia, for one step at a time, to loose things that lie under far heavier ones.
///
/// Box2D solves one contact at a time, so a load reaches the ground only as fast as the thing
/// between can pass it on, and a light crate is squashed flat. With a share of its load's inertia
/// it holds. Its weight stays the same, and outside the step so does its mass.
class Bracing {
public:
    explicit Bracing(const PlatformerGameScene& scene) : _scene(scene) {}

    /// Just before the step.
    void lend();
    /// Just after it.
    void takeBack();

private:
    struct Load {
        const RigidObject* bearer;
        float borne;           ///< kg, not counting its own.
        bool isStruck = false; ///< The load is landing, and not just lying there.
    };
    struct Loan {
        const RigidObject* bearer;
        b2MassData own;
        Vec2 velocity; ///< Before the step.
    };

    void findHeavyThings();
    void add(const Load& load);
    SmallVector<const RigidObject*> supportsOf(const RigidObject& object) const;
    bool isFalling(const RigidObject& object) const;
    void brace(const Load& load);

    const PlatformerGameScene& _scene;
    Vec2 _down;
    float _lightest = std::numeric_limits<float>::max(); ///< kg, of all loose things so far.
    std::pmr::unsynchronized_pool_resource _pool;
    /// By depth, so that each has all its load before it passes it down.
    std::pmr::map<std::pair<float, ObjectId>, Load> _loads{&_pool};
    std::vector<Loan> _loans;
};

} // namespace cogwick
