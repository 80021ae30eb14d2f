#pragma once

#include "cogwick/game/PlatformerGameScene.h"
#include "platform/Renderer.h"

namespace cogwick {

/// Appends the scene's captions to a world list, measured in that renderer's font.
inline void drawCaptions(DrawList& list, const PlatformerGameScene& scene, Renderer& renderer,
                         const KeyLabels& keyLabels, Vec2 focus,
                         std::optional<std::int64_t> step = {}) {
    const auto measure = [&](const Text& text) { return renderer.measure(text, list.view()); };
    scene.drawCaptions(list, {measure, keyLabels, focus, step});
}

} // namespace cogwick
