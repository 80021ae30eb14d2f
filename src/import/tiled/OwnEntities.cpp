#include "import/tiled/OwnEntities.h"

#include "core/PlainText.h"
#include "level/LevelWriter.h"
#include "level/ValueReader.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace cogwick {

bool canBeATiledObject(const EntitySchema& schema) {
    return schema.type != "Tiles" && schema.type != "Image";
}

bool comesFromTiledItself(const EntitySchema& schema, const FieldSpec& field) {
    constexpr std::array<std::string_view, 17> keys{
        "name",  "position", "size",      "radius",      "angle", "points", "closed", "from", "to",
        "image", "tile",     "imageSize", "imageOffset", "flip",  "tint",   "hidden", "layer"};
    return std::ranges::count(keys, field.key) > 0 &&
           !(schema.type == "Pendulum" && (field.key == "angle" || field.key == "radius"));
}

namespace tiled {
namespace {

/// A property is text, and a field is JSON. "1, 2" will do for a pair, and "a, b" for choices.
std::string jsonFor(const FieldSpec& field, const std::string& value) {
    using enum FieldKind;
    const auto quoted = [](std::string_view text) {
        return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
    };
    if (field.kind == Choices && !value.starts_with('[')) {
        std::string list;
        for (std::size_t start = 0; start < value.size();
             start = std::min(value.find(',', start), value.size()) + 1) {
            list += quoted(value.substr(start, value.find(',', start) - start)) + ',';
        }
        return '[' + list + ']';
    }
    const bool isList = field.kind == Point || field.kind == Size || field.kind == Vector ||
                        field.kind == Points || field.kind == Choices;
    return !isList ? quoted(value) : value.starts_with('[') ? value : '[' + value + ']';
}

} // namespace

void place(LevelObject& entity, const RotatedRectF& rect) {
    const auto offer = [&](std::string_view key, const FieldValue& value) {
        if (const FieldSpec* field = entity.spec(key);
            field != nullptr && comesFromTiledItself(entity.schema(), *field)) {
            entity.set(key, value);
        }
    };
    const auto number = [](float value) { return std::round(double{value} * 1e4) / 1e4 + 0.0; };
    constexpr float thinnest = 0.05F; // m
    offer("position", tidy(rect.center));
    if (rect.size != Vec2{}) {
        offer("size", tidy({std::max(rect.size.x, thinnest), std::max(rect.size.y, thinnest)}));
        offer("radius", number(std::max(rect.size.x / 2, thinnest)));
    }
    if (rect.angle != 0) {
        offer("angle", number(toDegrees(rect.angle)));
    }
}

void setField(FieldValues& values, const FieldSpec& field, const Property& property,
              const Place& place, Problems& problems) {
    const std::string text = jsonFor(field, property.value);
    Problems own;
    const std::optional<JsonDocument> document = JsonDocument::parse(text, own);
    if (std::optional<FieldValue> value =
            document ? ValueReader(own).field(document->root(), field) : std::nullopt) {
        values.set(field.key, std::move(*value));
    } else {
        problems.warning(place,
                         fmt::format("the property {} is ignored: {}", inQuotes(property.name),
                                     document ? own.locate("", text).front().cause
                                              : "expected numbers such as 1, 2"));
    }
}

OwnEntities::OwnEntities(const Map& map, const Frame& frame, const Schemas& schemas,
                         Problems& problems)
    : _map(map), _frame(frame), _schemas(schemas), _problems(problems) {
    std::set<std::string> linked;
    for (const Layer& layer : map.layers) {
        for (const Object& object : layer.objects) {
            _byId.try_emplace(object.id, Known{&object, &layer, ""});
            if (const Property* target = object.find("target");
                target != nullptr && target->isLink) {
                linked.insert(target->value);
            }
        }
    }
    for (auto& [id, known] : _byId) {
        const std::string& given = known.object->name;
        const bool isLinked = linked.contains(std::to_string(id));
        // Tiled's names needn't be unique, and a named Block would no longer weld.
        if (typeOf(*known.object) != nullptr && (!given.empty() || isLinked)) {
            known.name =
                given.empty() || _byName.contains(given) ? fmt::format("{}#{}", given, id) : given;
            _byName.emplace(known.name, &known);
        }
    }
}

const EntitySchema* OwnEntities::typeOf(const Labels& labels) const {
    constexpr std::array<std::string_view, 9> ambiguous{
        "Door", "Platform", "Switch", "Trigger", "Terrain", "Block", "Bridge", "Sign", "Scenery"};
    for (const EntitySchema* schema : _schemas) {
        if (canBeATiledObject(*schema) && sameWord(schema->type, labels.type) &&
            (schema->type == labels.type || std::ranges::count(ambiguous, schema->type) == 0)) {
            return schema;
        }
    }
    return nullptr;
}

const OwnEntities::Known* OwnEntities::linkedBy(const Property& property) const {
    if (!property.isLink) {
        const auto named = _byName.find(property.value);
        return named != _byName.end() ? named->second : nullptr;
    }
    const auto found =
        _byId.find(static_cast<std::uint32_t>(std::strtoul(property.value.c_str(), nullptr, 10)));
    return found != _byId.end() ? &found->second : nullptr;
}

void OwnEntities::setProperty(LevelObject& entity, const Property& property,
                              const Place& at) const {
    const auto field = std::ranges::find_if(
        entity.table(), [&](const FieldSpec& each) { return sameWord(each.key, property.name); });
    const Known* linked = linkedBy(property);
    if (field == entity.table().end()) { // Most likely another game's, unless it looks like a slip.
        std::vector<std::string_view> keys(entity.table().size());
        std::ranges::transform(entity.table(), keys.begin(), &FieldSpec::key);
        if (const std::string hint =
                _problems.isFull(Severity::Warning) ? "" : suggestion(property.name, keys);
            !hint.empty()) {
            _problems.warning(at, fmt::format("a {} has no field {}{}", entity.type(),
                                              inQuotes(property.name), hint));
        }
    } else if (property.value.empty() || (property.isLink && property.value == "0") ||
               field->key == "name") {
        return;
    } else if (field->kind == FieldKind::Points && property.isLink && linked != nullptr) {
        const Polygon line = _frame.outline(*linked->object, *linked->layer);
        entity.set(field->key,
                   line.empty() ? Polygon{_frame.rect(*linked->object, *linked->layer, _map).center}
                                : line);
    } else if (field->kind != FieldKind::Reference) {
        setField(entity, *field, property, at, _problems);
    } else if (linked != nullptr && !linked->name.empty() &&
               (field->choices.empty() ||
                std::ranges::count(field->choices, typeOf(*linked->object)->type) > 0)) {
        entity.set(field->key, linked->name);
    } else {
        _problems.warning(at, fmt::format("the property {} is ignored: it must link to {}",
                                          inQuotes(property.name),
                                          field->choices.empty()
                                              ? "an entity"
                                              : fmt::format("a {}", field->choices.front())));
    }
}

std::optional<LevelObject> OwnEntities::make(const Object& object, const Layer& layer) const {
    LevelObject entity(*typeOf(object));
    place(entity, _frame.rect(object, layer, _map));
    if (const Polygon outline = _frame.outline(object, layer);
        !outline.empty() && entity.spec("points") != nullptr) {
        entity.set("points", outline);
        entity.set("closed", object.shape != Object::Shape::Polyline);
    } else if (!outline.empty() && entity.spec("from") != nullptr) {
        entity.set("from", outline.front());
        entity.set("to", object.points.empty() ? outline.at(1) : outline.back());
    }
    if (const auto known = _byId.find(object.id);
        known != _byId.end() && known->second.object == &object && !known->second.name.empty()) {
        entity.set("name", shortened(known->second.name, 4000));
    }
    for (const Property& property : object.properties) {
        setProperty(entity, property, object.place);
    }
    for (const FieldSpec& field : entity.table()) {
        if (field.required && !entity.has(field.key)) {
            _problems.warning(object.place,
                              fmt::format("it is left out, since a {} needs {}", entity.type(),
                                          comesFromTiledItself(entity.schema(), field)
                                              ? "a polygon, a line or a rectangle"
                                              : "the property " + inQuotes(field.key)));
            return std::nullopt;
        }
    }
    return entity;
}

} // namespace tiled
} // namespace cogwick
