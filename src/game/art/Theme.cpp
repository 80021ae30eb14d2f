#include "game/art/Theme.h"

#include <algorithm>

namespace cogwick {
namespace {

constexpr std::array<Theme, 4> themes{{
    {"meadow",
     GroundPalette::of(0x4A3648, 0x2B2438, 0x4A3648, 0x3F8F72, 0xB5D97C),
     {"meadow/tuft_0", "meadow/tuft_1", "meadow/tuft_2"},
     {"meadow/flower_0", "meadow/flower_1"},
     {"meadow/buried_0", "meadow/buried_1", "meadow/buried_2", "meadow/buried_3"},
     {"meadow/hanging_0", "meadow/hanging_1"},
     "entities/slime",
     "entities/slime_blink",
     Color::rgb(0x5C4C6E)},
    {"works",
     GroundPalette::of(0x34466B, 0x1F2A44, 0x283656, 0xC4DCF0, 0xF4FBFF),
     {"works/tuft_0", "works/tuft_1", "works/tuft_2"},
     {"works/flower_0", "works/flower_1"},
     {"works/buried_0", "works/buried_1", "works/buried_2", "works/buried_3"},
     {"works/hanging_0", "works/hanging_1"},
     "works/slime",
     "works/slime_blink",
     Color::rgb(0x41587F)},
    {"tower",
     GroundPalette::of(0x563846, 0x2A1C28, 0x3F2A36, 0xB07A3C, 0xF5D08A, {1.5F, 0.75F}),
     {"tower/tuft_0", "tower/tuft_1", "tower/tuft_2"},
     {"tower/flower_0", "tower/flower_1"},
     {"tower/buried_0", "tower/buried_1", "tower/buried_2", "tower/buried_3"},
     {"tower/hanging_0", "tower/hanging_1"},
     "tower/slime",
     "tower/slime_blink",
     Color::rgb(0x5A3F58),
     Color::rgb(0xB4B8FF)}, // Cool, since the brass, the coins and the hero are all gold.
    {"cistern",
     GroundPalette::of(0x23444A, 0x0F2129, 0x1A343B, 0x4C9C88, 0xB4F0D4, {2, 1}),
     {"cistern/tuft_0", "cistern/tuft_1", "cistern/tuft_2"},
     {"cistern/flower_0", "cistern/flower_1"},
     {"cistern/buried_0", "cistern/buried_1", "cistern/buried_2", "cistern/buried_3"},
     {"cistern/hanging_0", "cistern/hanging_1"},
     "cistern/slime",
     "cistern/slime_blink",
     Color::rgb(0x2A5058)},
}};

} // namespace

const Theme& Theme::of(const Level& level) {
    const auto found = std::ranges::find(themes, level.scene.text("theme"), &Theme::name);
    return found != themes.end() ? *found : themes.front();
}

} // namespace cogwick
