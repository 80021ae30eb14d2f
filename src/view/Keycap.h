#pragma once

#include "game/art/KeycapArt.h"
#include "platform/Renderer.h"

namespace cogwick {

/// As that renderer would show it, in a list with that view.
inline Vec2 keycapSize(Renderer& renderer, const RectF& view, const std::string& label,
                       float height) {
    return keycapSize([&](const Text& text) { return renderer.measure(text, view); }, label,
                      height);
}

} // namespace cogwick
