#pragma once

#include "cogwick/game/PlatformerGameScene.h"

#include <fmt/format.h>

namespace cogwick {

/// Adds a line to this step's decisions.
template <class... Values>
void explain(const PlatformerGameScene& scene, fmt::format_string<Values...> words,
             Values&&... values) {
    fmt::format_to(std::back_inserter(scene.stepLog().newDecision()), words,
                   std::forward<Values>(values)...);
}

} // namespace cogwick
