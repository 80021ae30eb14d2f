#include "cogwick/core/DrawList.h"

#include <algorithm>

namespace cogwick {

Color Color::faded(float opacity) const {
    return {r, g, b,
            static_cast<std::uint8_t>(static_cast<float>(a) * std::clamp(opacity, 0.0F, 1.0F))};
}

Color Color::times(Color tint) const {
    const auto product = [](std::uint8_t x, std::uint8_t y) {
        return static_cast<std::uint8_t>(x * y / 255);
    };
    return {product(r, tint.r), product(g, tint.g), product(b, tint.b), product(a, tint.a)};
}

void DrawList::tintFrom(std::size_t first, Color tint) {
    for (Command& command : std::span(_commands).subspan(first)) {
        std::visit(
            [tint](auto& what) {
                if constexpr (requires { what.tint; }) {
                    what.tint = what.tint.times(tint);
                } else {
                    what.color = what.color.times(tint);
                }
            },
            command);
    }
}

} // namespace cogwick
