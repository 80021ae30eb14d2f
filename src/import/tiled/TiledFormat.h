#pragma once

#include "cogwick/level/LevelReader.h"
#include "level/LevelBuilder.h"

namespace cogwick {

bool isXml(std::string_view text);
/// True also of a tileset or a template, so that the reader can say what it is.
bool isTiledMap(const JsonValue& root);

/// Reads a map made with Tiled, for this game or another; docs/tiled.md has the rules. `parsed` is
/// the text's JSON, if it is that. It fills in the result's `guesses` and `files`, and if the map
/// can't be read at all, its `diagnostics`.
void readTiledMap(const std::string& fileName, const std::string& text,
                  std::optional<JsonDocument> parsed, LevelBuilder& builder, ReadResult& result);

} // namespace cogwick
