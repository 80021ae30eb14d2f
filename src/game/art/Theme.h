#pragma once

#include "cogwick/core/DrawList.h"
#include "cogwick/level/Level.h"
#include "game/art/Decor.h"

namespace cogwick {

struct GroundPalette {
    Color rim, fill, band, top, lit;
    Vec2 course; ///< The size of one brick, plank or plate; zero for none.

    static constexpr GroundPalette of(std::uint32_t rim, std::uint32_t fill, std::uint32_t band,
                                      std::uint32_t top, std::uint32_t lit, Vec2 course = {}) {
        return {Color::rgb(rim), Color::rgb(fill), Color::rgb(band),
                Color::rgb(top), Color::rgb(lit),  course};
    }
};

/// What a level's `scene.theme` decides within the world. ui/Backdrop has the rest.
struct Theme {
    std::string_view name;
    GroundPalette ground; ///< For stone Terrain.
    std::array<std::string_view, 3> tufts;
    std::array<std::string_view, 2> flowers;
    std::array<std::string_view, 4> buried;
    std::array<std::string_view, 2> hanging;
    std::string_view slime;
    std::string_view slimeBlinking;
    Color backWall; ///< Between the ground and the backdrop in brightness, so that it is like
                    ///< neither.
    Color candleLight = lampLight;

    static const Theme& of(const Level& level);
};

} // namespace cogwick
