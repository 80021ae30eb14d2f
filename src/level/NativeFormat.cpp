#include "level/NativeFormat.h"

#include "core/PlainText.h"
#include "level/PrefabLibrary.h"
#include "level/Route.h"

#include <fmt/format.h>

namespace cogwick {
namespace {

class NativeReader {
public:
    NativeReader(LevelBuilder& builder, ReadResult& result)
        : _builder(builder), _result(result), _problems(builder.problems()),
          _read(_problems, builder.schemas()), _entries(builder.schemas(), _problems),
          _prefabs(builder) {}

    void readLevel(const JsonValue& root) {
        if (!_entries.checkFormat(root)) {
            return;
        }
        constexpr std::array<std::string_view, 9> keys{"$schema", "format",   "name",
                                                       "scene",   "tilesets", "tiles",
                                                       "prefabs", "objects",  "route"};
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
        if (const JsonValue* prefabs = find(*members, "prefabs")) {
            _prefabs.define(*prefabs);
        }
        if (const JsonValue* objects = _read.required(*members, "objects", root)) {
            _builder.readObjects(*objects, [this](const JsonValue& entry) { readObject(entry); });
        }
        if (const JsonValue* route = find(*members, "route")) {
            _builder.level().route = readRoute(*route, _builder);
        }
        _prefabs.report(_result);
    }

private:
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
        _builder.addSceneFiles([&](std::string_view key) { return members->at(key).place(); });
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

    void readObject(const JsonValue& json) {
        std::optional<ObjectEntry> entry = _entries.read(json);
        if (entry && entry->object.role() == EntityRole::Prefab) {
            for (LevelObject& object : _prefabs.expand(*entry, _entryIndex)) {
                addFromPrefab(std::move(object), entry->place);
            }
        } else if (entry) {
            _builder.add(std::move(entry->object), entry->isSound, entry->place,
                         [&](std::string_view key) { return entry->placeOf(key); });
        }
        _result.entries.resize(_builder.level().objects.size(), _entryIndex++);
    }

    /// Its faults are laid at the instance, since they may depend on where that is.
    void addFromPrefab(LevelObject object, const Place& instance) {
        const std::string_view label = object.name().empty() ? object.type() : object.name();
        const Place place{instance.offset,
                          fmt::format("{} → {}", instance.path, shortened(label, 80))};
        const auto placeOf = [&](std::string_view key) {
            return Place{place.offset, fmt::format("{}.{}", place.path, key)};
        };
        bool isSound = true;
        for (const FieldSpec& field : object.table()) {
            if (const auto fault = object.isSet(field.key)
                                       ? refusalOfAll(field, *object.find(field.key))
                                       : std::nullopt) {
                _problems.error(placeOf(field.key), *fault);
                isSound = false;
            }
        }
        _builder.add(std::move(object), isSound, place, placeOf);
    }

    /// As refusal(), and for each point of a list too.
    static std::optional<std::string> refusalOfAll(const FieldSpec& field,
                                                   const FieldValue& value) {
        const auto* points = std::get_if<Polygon>(&value);
        if (points == nullptr || points->empty()) {
            return refusal(field, value);
        }
        const RectF bounds = RectF::covering(*points);
        const std::optional<std::string> low = refusal(field, bounds.min);
        return low ? low : refusal(field, bounds.max);
    }

    LevelBuilder& _builder;
    ReadResult& _result;
    Problems& _problems;
    ValueReader _read;
    EntryReader _entries;
    PrefabLibrary _prefabs;
    std::size_t _entryIndex = 0;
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

void readNativeLevel(const JsonValue& root, LevelBuilder& builder, ReadResult& result) {
    NativeReader(builder, result).readLevel(root);
}

} // namespace cogwick
