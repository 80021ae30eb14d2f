#pragma once

#include "cogwick/core/DrawList.h"

namespace cogwick {

/// Crimson is kept for what hurts.
inline constexpr Color dangerColor = Color::rgb(0xFF4F6D);

/// A row of pips. Only once it is wounded, since one that is merely a tool never will be.
void drawHealth(DrawList& list, Vec2 center, int health, int fullHealth);

/// Places the parts of a creature. They are given as on one of the usual size that faces right.
struct Figure {
    Vec2 center;
    Vec2 scale;
    float facing;
    Color tint;

    Sprite part(std::string_view name, Vec2 offset, Vec2 size, float angle = 0) const;
};

} // namespace cogwick
