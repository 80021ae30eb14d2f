#pragma once

#include "cogwick/core/RenderableObject.h"
#include "cogwick/level/Level.h"

namespace cogwick {

/// The name of a sprite that is never painted, as it has no opacity. It marks an area that darkness
/// must not hide. Being a command, it is kept in a rewind's pictures like any other.
inline constexpr std::string_view glimmerMark = "glimmer";

inline bool isDark(const Level& level) {
    return level.scene.number("darkness") > 0;
}

/// Draws an object as drawAs() does. In the dark it also marks one that the player has to see: a
/// danger, a creature, or something to touch such as a goal.
void drawWithGlimmer(DrawList& list, const RenderableObject& object, const RotatedRectF& pose,
                     bool frozen, bool dark);

} // namespace cogwick
