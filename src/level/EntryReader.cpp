#include "level/EntryReader.h"

#include <fmt/format.h>

#include <algorithm>

namespace cogwick {

Place ObjectEntry::placeOf(std::string_view key) const {
    const JsonValue* field = find(members, key);
    return field != nullptr ? field->place() : place;
}

EntryReader::EntryReader(const Schemas& schemas, Problems& problems)
    : _schemas(schemas), _problems(problems), _read(problems, schemas) {
    for (const EntitySchema* schema : schemas) {
        _types.push_back(schema->type);
    }
}

std::optional<ObjectEntry> EntryReader::read(const JsonValue& entry) {
    const std::optional<JsonValue> typeValue =
        _read.expect(entry, JsonKind::Object) ? _read.required(entry, "type") : std::nullopt;
    const std::optional<std::string> type =
        typeValue ? _read.choice(*typeValue, _types, "type") : std::nullopt;
    if (!type) {
        return std::nullopt;
    }
    LevelObject object(**std::ranges::find(_schemas, *type, &EntitySchema::type));
    std::vector<std::string_view> otherKeys{"type"};
    if (object.role() == EntityRole::Prefab) {
        otherKeys.emplace_back("overrides");
    }
    const std::size_t errorsBefore = _problems.errorCount();
    Members members = _read.fields(entry, object, std::move(otherKeys)).value_or(Members{});
    return ObjectEntry{std::move(object), std::move(members), entry.place(),
                       _problems.errorCount() == errorsBefore};
}

bool EntryReader::checkFormat(const JsonValue& root) {
    const std::optional<JsonValue> value = root.member("format");
    const double format = value ? _read.number(*value).value_or(levelFormat) : levelFormat;
    if (format > levelFormat) {
        _problems.error(value->place(),
                        fmt::format("format {} is newer than this Cogwick, which reads format {}",
                                    format, levelFormat));
        return false;
    }
    if (format != levelFormat) {
        _problems.error(value->place(), fmt::format("must be {}, found {}", levelFormat, format));
    }
    return true;
}

} // namespace cogwick
