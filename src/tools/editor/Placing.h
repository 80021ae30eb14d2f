#pragma once

#include "tools/editor/Editor.h"

namespace cogwick {

struct Pose {
    Vec2 position;
    float angle = 0; ///< Radians.
};

/// Of the palette's item, for a click there. What stands has its foot on the grid, or on any ground
/// that is near, and what lies flat follows the slope.
Pose placementAt(const Editor& editor, Vec2 point);

/// Adds it so, and selects it.
void placeItem(Editor& editor, const Pose& pose);

/// `value` is for the first of them. If only one half of a pair differs from what that has, the
/// others keep their other half. Whatever stands keeps its foot where it was.
void setFieldOfSelection(Editor& editor, std::string_view key,
                         const std::optional<FieldValue>& value);

} // namespace cogwick
