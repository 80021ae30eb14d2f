#pragma once

#include "tools/editor/Editor.h"

namespace cogwick {

/// The `position` of the palette's item, for a click there. What stands has its foot on the grid,
/// or on any ground that is near.
Vec2 placementAt(Editor& editor, Vec2 point);

/// Adds it there, and selects it.
void placeItem(Editor& editor, Vec2 position);

/// Sets a field. If that changes the height of something that stands, its foot stays where it was.
void setFieldStanding(Editor& editor, std::size_t index, std::string_view key,
                      const std::optional<FieldValue>& value);

} // namespace cogwick
