#include "cogwick/core/DrawList.h"

#include <algorithm>

namespace cogwick {

Color Color::faded(float opacity) const {
    return {r, g, b,
            static_cast<std::uint8_t>(static_cast<float>(a) * std::clamp(opacity, 0.0F, 1.0F))};
}

} // namespace cogwick
