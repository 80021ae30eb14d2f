#include "import/tiled/TiledFormat.h"

#include "core/PlainText.h"
#include "import/tiled/Importer.h"
#include "import/tiled/TiledNode.h"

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

void readTiledMap(const std::string& fileName, const std::string& text,
                  std::optional<JsonDocument> parsed, LevelBuilder& builder, ReadResult& result) {
    try {
        const tiled::Map map =
            tiled::readMap(tiled::File(fileName, text, std::move(parsed)), result.files);
        for (std::string& note : tiled::importMap(map, builder)) {
            result.guesses.push_back(
                {.severity = Severity::Note, .file = fileName, .cause = std::move(note)});
        }
    } catch (const FileError& error) {
        result.diagnostics.push_back(error.diagnostic());
    }
}

} // namespace cogwick
