#pragma once

#include "cogwick/core/Geometry.h"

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
    std::vector<std::string> decisions; ///< The player's controller's, in words.

    void clear() {
        rays.clear();
        forces.clear();
        decisions.clear();
    }
};

} // namespace cogwick
