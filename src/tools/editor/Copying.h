#pragma once

#include "tools/editor/Edits.h"

namespace cogwick::edits {

/// As JSON, which can be pasted into a text editor too. With it go the prefabs and tilesets that
/// they use.
std::string copy(const LevelDocument& document, const Selection& selection);
/// Centred on `position`. Names stay unique, and links among the copies lead to the copies.
/// It adds nothing if the text holds no objects.
Selection paste(LevelDocument& document, const std::string& text, Vec2 position);
Selection duplicate(LevelDocument& document, const Selection& selection, Vec2 offset);

} // namespace cogwick::edits
