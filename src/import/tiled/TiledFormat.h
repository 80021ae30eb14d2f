#pragma once

#include "io/JsonDocument.h"

#include <string_view>

// Telling Tiled's files from others. It saves the same things as XML or as JSON.
namespace cogwick {

bool isXml(std::string_view text);
/// True also of a tileset or a template, so that the reader can say what it is.
bool isTiledMap(const JsonValue& root);

} // namespace cogwick
