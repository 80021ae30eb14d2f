#pragma once

#include "cogwick/core/DrawList.h"
#include "cogwick/game/Effect.h"

namespace cogwick {

/// Crimson is kept for what hurts.
inline constexpr Color dangerColor = Color::rgb(0xFF4F6D);

inline constexpr Effect bossWoundEffect{
    .sound = "boss_hurt",
    .bursts = {Burst{particles::scrap, 16, {14, 12}, {0, 6}}, Burst{particles::smoke, 6, {5, 5}}},
    .shake = 0.8F};
inline constexpr Effect bossBeatenEffect{.sound = "boss_defeated",
                                         .bursts = {Burst{particles::smoke, 20, {10, 10}},
                                                    Burst{particles::glitter, 60, {18, 18}, {0, 4}},
                                                    Burst{particles::shockwave, 1}},
                                         .shake = 1};

/// Pips, in rows. Only once it is wounded, since one that is merely a tool never will be.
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
