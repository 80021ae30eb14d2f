#include "import/tiled/TypeColors.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace cogwick {
namespace {

struct GroupHue {
    std::string_view group;
    float degrees;
};

struct Shade {
    float saturation;
    float value;
};

float hueOfGroup(std::string_view group) {
    constexpr auto hues = std::to_array<GroupHue>({{"Dangers", 350},
                                                   {"Things", 24},
                                                   {"Level", 52},
                                                   {"Ground", 125},
                                                   {"Wires", 176},
                                                   {"Machines", 214},
                                                   {"Joints", 266},
                                                   {"Pictures", 312}});
    constexpr float ofAnyOther = 85;
    const auto found = std::ranges::find(hues, group, &GroupHue::group);
    return found != hues.end() ? found->degrees : ofAnyOther;
}

/// The usual conversion from hue, saturation and value.
std::string colorText(float hue, Shade shade) {
    const auto channel = [&](float offset) {
        const float sector = std::fmod(offset + hue / 60, 6.0F);
        const float drop = std::clamp(std::min(sector, 4 - sector), 0.0F, 1.0F);
        return std::lround(255 * shade.value * (1 - shade.saturation * drop));
    };
    return fmt::format("#{:02x}{:02x}{:02x}", channel(5), channel(3), channel(1));
}

} // namespace

std::string typeColor(std::string_view group, std::size_t index) {
    // Vivid, pale, dark and dusty. When they are used up, the hue moves on a little.
    constexpr auto shades =
        std::to_array<Shade>({{0.9F, 1}, {0.4F, 1}, {0.95F, 0.66F}, {0.5F, 0.76F}});
    constexpr float firstHue = -6; // degrees from the group's
    constexpr float hueStep = 13;  // degrees
    const std::size_t lap = index / shades.size();
    return colorText(hueOfGroup(group) + firstHue + hueStep * static_cast<float>(lap),
                     shades.at(index % shades.size()));
}

} // namespace cogwick
