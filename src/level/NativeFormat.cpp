#include "level/NativeFormat.h"

#include "level/Route.h"

#include <fmt/format.h>

namespace cogwick {
namespace {

class NativeReader {
public:
    explicit NativeReader(LevelBuilder& builder)
        : _builder(builder), _problems(builder.problems()), _read(_problems, builder.schemas()) {
        for (const EntitySchema* schema : builder.schemas()) {
            _types.push_back(schema->type);
        }
    }

    void readLevel(const JsonValue& root) {
        if (const auto format = root.member("format"); format && !checkFormat(*format)) {
            return; // Whatever else we found would only be noise.
        }
        constexpr std::array<std::string_view, 8> keys{"$schema",  "format", "name",    "scene",
                                                       "tilesets", "tiles",  "objects", "route"};
        const std::optional<Members> members = _read.members(root, keys);
        if (!members) {
            return;
        }
        if (const JsonValue* name = find(*members, "name")) {
            if (const auto text = _read.field(*name, {.kind = FieldKind::Text})) {
                _builder.level().name = std::get<std::string>(*text);
            }
        }
        if (const JsonValue* scene = find(*members, "scene")) {
            readScene(*scene);
        }
        readList(find(*members, "tilesets"), tilesetFields(), &LevelBuilder::addTileset);
        readList(find(*members, "tiles"), tileFields(), &LevelBuilder::addTile);
        if (const JsonValue* objects = _read.required(*members, "objects", root)) {
            _builder.readObjects(*objects, [this](const JsonValue& entry) { readObject(entry); });
        }
        if (const JsonValue* route = find(*members, "route")) {
            _builder.level().route = readRoute(*route, _builder);
        }
    }

private:
    /// False if the file comes from a later version.
    bool checkFormat(const JsonValue& value) {
        const double format = _read.number(value).value_or(levelFormat);
        if (format > levelFormat) {
            _problems.error(
                value.place(),
                fmt::format("format {} is newer than this Cogwick, which reads format {}", format,
                            levelFormat));
            return false;
        }
        if (format != levelFormat) {
            _problems.error(value.place(),
                            fmt::format("must be {}, found {}", levelFormat, format));
        }
        return true;
    }

    void readList(const JsonValue* list, const std::vector<FieldSpec>& table,
                  void (LevelBuilder::*add)(FieldValues, const Place&)) {
        if (list == nullptr || !_read.expect(*list, JsonKind::List)) {
            return;
        }
        list->forEachElement([&](const JsonValue& entry) {
            const std::size_t errorsBefore = _problems.errorCount();
            FieldValues values(table);
            if (_read.fields(entry, values) && _problems.errorCount() == errorsBefore) {
                (_builder.*add)(std::move(values), entry.place());
            }
        });
    }

    void readScene(const JsonValue& scene) {
        const std::optional<Members> members =
            _read.fields(scene, _builder.level().scene, {"bounds"});
        if (const JsonValue* bounds = members ? find(*members, "bounds") : nullptr) {
            readBounds(*bounds);
        }
    }

    void readBounds(const JsonValue& value) {
        FieldValues corners(boundsFields());
        if (!_read.fields(value, corners) || !corners.has("min") || !corners.has("max")) {
            return;
        }
        const RectF bounds{corners.pair("min"), corners.pair("max")};
        if (bounds.size().x > 0 && bounds.size().y > 0) {
            _builder.setBounds(bounds);
        } else {
            _problems.error(value.place(), "max must be above and to the right of min");
        }
    }

    void readObject(const JsonValue& entry) {
        if (!_read.expect(entry, JsonKind::Object)) {
            return;
        }
        const std::optional<JsonValue> typeValue = _read.required(entry, "type");
        if (!typeValue) {
            return;
        }
        const std::optional<std::string> type = _read.choice(*typeValue, _types, "type");
        if (!type) {
            return;
        }
        LevelObject object(_builder.schema(*type));
        const std::size_t errorsBefore = _problems.errorCount();
        const Members members = _read.fields(entry, object, {"type"}).value_or(Members{});
        _builder.add(std::move(object), _problems.errorCount() == errorsBefore, entry.place(),
                     [&](std::string_view key) {
                         const JsonValue* field = find(members, key);
                         return field != nullptr ? field->place() : entry.place();
                     });
    }

    LevelBuilder& _builder;
    Problems& _problems;
    ValueReader _read;
    std::vector<std::string_view> _types;
};

} // namespace

const std::vector<FieldSpec>& boundsFields() {
    static const std::vector<FieldSpec> fields{
        {.key = "min",
         .kind = FieldKind::Point,
         .required = true,
         .help = "The lower left. Falling below it kills."},
        {.key = "max", .kind = FieldKind::Point, .required = true, .help = "The upper right."}};
    return fields;
}

void readNativeLevel(const JsonValue& root, LevelBuilder& builder) {
    NativeReader(builder).readLevel(root);
}

} // namespace cogwick
