#pragma once

#include "cogwick/level/LevelReader.h"
#include "level/LevelBuilder.h"

namespace cogwick {

/// The table of `scene.bounds`.
const std::vector<FieldSpec>& boundsFields();

/// Reads Cogwick's own format, which docs/level-format.md describes.
/// `result` gets its `entries`, and the files of prefabs with their problems.
void readNativeLevel(const JsonValue& root, LevelBuilder& builder, ReadResult& result);

} // namespace cogwick
