#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace cogwick {

enum class Substance : std::uint8_t { Stone, Wood, Metal, Ice, Rubber };

/// In the enum's order.
inline constexpr std::array<std::string_view, 5> substanceNames{"stone", "wood", "metal", "ice",
                                                                "rubber"};

/// Box2D gives a contact the geometric mean of the two frictions and the larger restitution.
struct Material {
    Substance substance = Substance::Stone; ///< Decides the look, whatever the numbers are.
    float friction = 0;
    float restitution = 0;
    float density = 0; ///< kg/m²
};

constexpr Material materialOf(Substance substance) {
    constexpr std::array<Material, substanceNames.size()> table{{
        {Substance::Stone, 0.8F, 0, 2.5F},
        {Substance::Wood, 0.5F, 0, 1},
        {Substance::Metal, 0.4F, 0, 5},
        {Substance::Ice, 0.04F, 0, 0.9F},
        {Substance::Rubber, 0.9F, 0.8F, 0.6F},
    }};
    return table.at(static_cast<std::size_t>(substance));
}

} // namespace cogwick
