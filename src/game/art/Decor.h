#pragma once

#include "cogwick/core/DrawList.h"

namespace cogwick {

inline constexpr Color lampLight = Color::rgb(0xFFB45A);
inline constexpr std::string_view glowSprite = "effects/glow";

/// In a dark level a glow is also a light, which shines further the larger and brighter it is.
void drawGlow(DrawList& list, Vec2 center, float radius, Color color);

/// A sprite of that size at `offset` in the frame of `pose`.
Sprite attached(std::string_view name, const RotatedRectF& pose, Vec2 offset, Vec2 size);

/// A sprite of that size that stands on the middle of the pose's bottom edge.
Sprite standing(std::string_view name, const RotatedRectF& pose, Vec2 size);

/// Fills `area` with a whole number of tiles of about `tileSize`, leaving out those not in view.
void drawTiled(DrawList& list, std::string_view name, const RotatedRectF& area, Vec2 tileSize,
               Color tint = {});

/// The pictures of a long thing's two ends and of its middle, which repeats. Each is square.
struct Slices {
    std::string_view left;
    std::string_view middle;
    std::string_view right;
};
inline constexpr Slices ledgeSlices{"entities/ledge_left", "entities/ledge_mid",
                                    "entities/ledge_right"};

void drawSliced(DrawList& list, const Slices& slices, const RotatedRectF& area, Color tint = {});

} // namespace cogwick
