#pragma once

#include "io/JsonDocument.h"

namespace cogwick {

/// Tells Tiled's JSON from others. True also of a tileset or a template, so that the reader can say
/// what it is.
bool isTiledMap(const JsonValue& root);

} // namespace cogwick
