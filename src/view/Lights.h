#pragma once

#include "cogwick/core/DrawList.h"

namespace cogwick {

/// Fully bright within its area, and fading to nothing at `reach` beyond it.
struct Light {
    RotatedRectF area; ///< With no size, it shines from a point.
    float reach = 0;   ///< m
    float strength = 0;
    Color color;
    /// A flame colours what it lights, and the air too. Any other light only lets things be seen.
    bool isFlame = false;
};

/// How far a light may shine beyond the glow that gives it, in m.
inline constexpr float longestShine = 8;

/// Appends a light for each glow and each glimmer among the commands. They flicker as `time` goes
/// by, and in no other way.
void findLights(std::span<const DrawList::Command> commands, float time,
                std::vector<Light>& lights);

/// A faint, wide light that shows the ground around the hero, even after the flame has gone out.
Light sightFrom(Vec2 hero);

} // namespace cogwick
