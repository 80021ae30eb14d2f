#pragma once

#include "cogwick/game/PlatformerGameScene.h"
#include "game/forces/ForceMeter.h"

#include <ostream>

namespace cogwick {

/// The one line of JSON that ends a run.
std::string summaryOf(const PlatformerGameScene& scene);

/// Writes a line of JSON after each of a scene's ticks, for as long as it lives.
class TraceWriter {
public:
    TraceWriter(PlatformerGameScene& scene, std::ostream& out, bool withForces = false);

private:
    void writeLine();

    const PlatformerGameScene& _scene;
    std::ostream& _out;
    std::optional<ForceMeter> _meter;
    std::vector<CollisionEvent> _events;
    Subscription _collisions;
    Subscription _ticks;
};

} // namespace cogwick
