#pragma once

#include "cogwick/game/Events.h"

namespace cogwick {

class PlatformerGameScene;

/// Posts an event of the hero's, with the sound and the particles that go with it.
void postHeroEvent(PlatformerGameScene& scene, GameEvent event);

} // namespace cogwick
