#include "import/tiled/TiledFormat.h"

namespace cogwick {

bool isTiledMap(const JsonValue& root) {
    const std::optional<JsonValue> type = root.member("type");
    return !root.member("objects") &&
           (root.member("layers") || root.member("tilewidth") ||
            (type && type->kind() == JsonKind::Text && type->text() == "template"));
}

} // namespace cogwick
