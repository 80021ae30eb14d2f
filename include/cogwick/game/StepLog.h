#pragma once

#include "cogwick/game/Events.h"

#include <string>

namespace cogwick {

/// What the current tick did that leaves no other mark. The simulation only ever writes here.
struct StepLog {
    struct Ray {
        Vec2 from;
        Vec2 to; ///< Where it hit, or else where it ended.
        bool hit;
    };
    struct Force {
        Vec2 point;
        Vec2 acceleration; ///< The force over the mass, so that all bodies share one scale.
    };

    std::vector<Ray> rays;
    std::vector<Force> forces;
    std::vector<std::string> decisions; ///< The player's controller's, and any death, in words.

    std::vector<std::string> spareDecisions{}; ///< Emptied, and kept for their memory.

    bool jumped = false;
    bool keepsCalls = false;             ///< Set by whoever reads `calls`.
    std::vector<CollisionEvent> calls{}; ///< Of collision(), as they are made.
    /// Whose updatePhysicsControls(), collision() or update() is running. A push or a death is put
    /// down to it.
    const Object* actor = nullptr;

    /// Appends an empty one to write in.
    std::string& newDecision() {
        constexpr std::size_t usualLength = 80;
        decisions.emplace_back();
        if (!spareDecisions.empty()) {
            decisions.back().swap(spareDecisions.back());
            spareDecisions.pop_back();
        }
        decisions.back().reserve(usualLength);
        return decisions.back();
    }

    void clear() {
        rays.clear();
        forces.clear();
        calls.clear();
        jumped = false;
        for (std::string& decision : decisions) {
            spareDecisions.emplace_back(std::move(decision)).clear();
        }
        decisions.clear();
    }
};

} // namespace cogwick
