#pragma once

#include "cogwick/core/Object.h"

#include <variant>

namespace cogwick {

/// Changes that come from outside the tick. The scene applies them at the start of the next.
namespace command {

/// In newtons, at the centre of mass, for one step.
struct ApplyForce {
    ObjectId object;
    Vec2 force;
};

} // namespace command

using Command = std::variant<command::ApplyForce>;

} // namespace cogwick
