#include "replay/PrivatePaths.h"

#include "core/PlainText.h"
#include "io/JsonDocument.h"
#include "level/Portable.h"

#include <algorithm>

namespace cogwick {
namespace {

/// Whether the game shows this key's text, or finds something by it. Such a text must stay.
bool isPartOfPlay(std::string_view key, const Schemas& schemas) {
    const auto isIt = [&](const FieldSpec& field) { return sameWord(field.key, key); };
    return std::ranges::any_of(sceneFields(), isIt) ||
           std::ranges::any_of(schemas, [&](const EntitySchema* schema) {
               return std::ranges::any_of(schema->fields, isIt);
           });
}

/// Such as that of "$schema", or in another program's notes.
void blankUnusedPaths(Json& value, std::string_view key, const Schemas& schemas) {
    if (value.is_string() && value.get<std::string>().find_first_of("/\\") != std::string::npos &&
        !isPartOfPlay(key, schemas)) {
        value = "";
    }
    for (auto item = value.begin(); value.is_structured() && item != value.end(); ++item) {
        blankUnusedPaths(*item, value.is_object() ? item.key() : key, schemas);
    }
}

} // namespace

std::string anonymousLevel(const Level& level, const Schemas& schemas, CarriedFiles& images) {
    constexpr std::size_t mostBytes = std::size_t{48} << 20U;
    std::size_t carried = 0;
    const auto keep = [&](const std::filesystem::path& name, std::string bytes) {
        if (carried + bytes.size() > mostBytes) {
            return name.string();
        }
        carried += bytes.size();
        return keepAmong(images)(name, std::move(bytes));
    };
    std::string text = withExtrasBlanked(level.source);
    if (!level.artwork && text.find_first_of("/\\") == std::string::npos) {
        return text;
    }
    Json json = portableLevel(level, schemas, keep, OwnMusic::LeftOut);
    blankUnusedPaths(json, "", schemas);
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace cogwick
