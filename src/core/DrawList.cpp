#include "cogwick/core/DrawList.h"

#include <algorithm>

namespace cogwick {

Color Color::faded(float opacity) const {
    return {r, g, b,
            static_cast<std::uint8_t>(static_cast<float>(a) * std::clamp(opacity, 0.0F, 1.0F))};
}

void DrawList::tintFrom(std::size_t first, Color tint) {
    const auto times = [](std::uint8_t a, std::uint8_t b) {
        return static_cast<std::uint8_t>(a * b / 255);
    };
    const auto apply = [&](Color& color) {
        color = {times(color.r, tint.r), times(color.g, tint.g), times(color.b, tint.b),
                 times(color.a, tint.a)};
    };
    for (Command& command : std::span(_commands).subspan(first)) {
        if (auto* sprite = std::get_if<Sprite>(&command)) {
            apply(sprite->tint);
        } else if (auto* mural = std::get_if<Mural>(&command)) {
            apply(mural->tint);
        }
    }
}

} // namespace cogwick
