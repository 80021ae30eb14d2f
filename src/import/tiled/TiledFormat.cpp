#include "import/tiled/TiledFormat.h"

#include "core/PlainText.h"

namespace cogwick {

bool isXml(std::string_view text) {
    return trimmed(text).starts_with('<');
}

bool isTiledMap(const JsonValue& root) {
    const std::optional<JsonValue> type = root.member("type");
    return !root.member("objects") &&
           (root.member("layers") || root.member("tilewidth") ||
            (type && type->kind() == JsonKind::Text && type->text() == "template"));
}

} // namespace cogwick
