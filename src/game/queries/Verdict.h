#pragma once

#include "cogwick/game/PlatformerGameScene.h"

namespace cogwick {

/// Whether two objects touch, and if not, why not.
struct Verdict {
    bool isTouching = false;
    /// Sentences, the deciding one first. If there is a gap, it is the last.
    std::vector<std::string> reasons{};
};

Verdict verdictOn(const PlatformerGameScene& scene, const RenderableObject& a,
                  const RenderableObject& b);

} // namespace cogwick
