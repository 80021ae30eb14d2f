#pragma once

#include "cogwick/game/Effect.h"
#include "cogwick/physics/Material.h"

namespace cogwick {

/// The sound alone of a knock on that substance. `speed` is in m/s.
Effect knockOn(Substance substance, float speed);
/// The same with the dust or the sparks of a hard one.
Effect impactOf(Substance substance, float speed);

} // namespace cogwick
