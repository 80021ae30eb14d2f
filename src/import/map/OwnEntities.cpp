#include "import/map/OwnEntities.h"

#include "core/PlainText.h"
#include "import/map/EntityFields.h"
#include "import/map/StandIns.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <set>

namespace cogwick::maps {
namespace {

/// Null if it names none.
const FieldSpec* fieldFor(const Property& property, const std::vector<FieldSpec>& table) {
    const auto field = std::ranges::find_if(
        table, [&](const FieldSpec& each) { return sameWord(each.key, property.name); });
    return field != table.end() ? &*field : nullptr;
}

/// Maps for other games have a Key, a Lever or a Rope too, and were imported before we had those.
/// So such a class is ours only with one of the properties that make it do something, or
/// if it was placed from our own tileset.
bool isAnotherGames(const Labels& labels, const EntitySchema& schema) {
    constexpr std::array<std::string_view, 10> everydayWords{
        "Polygon", "Hinge", "Slider", "Wheel", "Weld", "Rod", "Rope", "Lever", "Key", "Logic"};
    return std::ranges::count(everydayWords, schema.type) > 0 &&
           labels.find(standInKey) == nullptr &&
           std::ranges::none_of(labels.properties, [&](const Property& property) {
               const FieldSpec* field = fieldFor(property, schema.fields);
               return field != nullptr && (field->kind == FieldKind::Reference
                                               ? property.isLink && property.value != "0"
                                               : field->key == "material" || field->key == "rule" ||
                                                     field->key == "length");
           });
}

/// In LDtk every entity is a rectangle, even one whose fields give its points or its ends.
bool isOnlyAMarker(const Object& object, const Map& map) {
    return !map.rooms.empty() && (object.find("points") != nullptr || object.find("a") != nullptr);
}

bool isWire(const LevelObject& owner, const FieldSpec& field) {
    return field.takesList && field.key == "target" && owner.type() != "Trigger";
}

bool canName(const LevelObject& owner, const FieldSpec& field, const EntitySchema& named) {
    return isWire(owner, field)
               ? named.takesWires != nullptr
               : field.choices.empty() || std::ranges::count(field.choices, named.type) > 0;
}

} // namespace

bool canBeAMapObject(const EntitySchema& schema) {
    return schema.type != "Tiles" && schema.type != "Image" && schema.role != EntityRole::Prefab;
}

const EntitySchema* ownTypeOf(const Labels& labels, const Schemas& schemas) {
    constexpr std::array<std::string_view, 10> ambiguous{"Door",    "Platform", "Switch", "Trigger",
                                                         "Terrain", "Block",    "Bridge", "Sign",
                                                         "Scenery", "Beetle"};
    for (const EntitySchema* schema : schemas) {
        if (canBeAMapObject(*schema) && sameWord(schema->type, labels.type) &&
            !isAnotherGames(labels, *schema) &&
            (schema->type == labels.type || std::ranges::count(ambiguous, schema->type) == 0)) {
            return schema;
        }
    }
    return nullptr;
}

OwnEntities::OwnEntities(const Map& map, const MapToWorld& toWorld, const Schemas& schemas,
                         Problems& problems)
    : _map(map), _toWorld(toWorld), _schemas(schemas), _problems(problems) {
    std::set<std::string> linked;
    for (const Layer& layer : map.layers) {
        for (const Object& object : layer.objects) {
            _byId.try_emplace(object.id, Known{&object, &layer, ""});
            for (const Property& property : object.properties) {
                const EntitySchema* type = property.isLink ? typeOf(object) : nullptr;
                const FieldSpec* field =
                    type != nullptr ? fieldFor(property, type->fields) : nullptr;
                if (field != nullptr && field->kind == FieldKind::Reference) {
                    linked.insert(property.value);
                }
            }
        }
    }
    for (auto& [id, known] : _byId) {
        const std::string& given = known.object->name;
        const bool isLinked = linked.contains(std::to_string(id));
        // A map's names needn't be unique, and ours must be. No name is made up unless a link needs
        // it, since a Block with a name is no longer welded to its neighbours.
        if (typeOf(*known.object) != nullptr && (!given.empty() || isLinked)) {
            known.name =
                given.empty() || _byName.contains(given) ? fmt::format("{}#{}", given, id) : given;
            _byName.emplace(known.name, &known);
        }
    }
}

std::string OwnEntities::hintOnClass(std::string_view type) const {
    std::vector<std::string_view> types;
    for (const EntitySchema* schema : _schemas) {
        if (sameWord(schema->type, type)) {
            return "";
        }
        if (canBeAMapObject(*schema)) {
            types.push_back(schema->type);
        }
    }
    return suggestion(type, types);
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

void OwnEntities::setProperty(LevelObject& entity, const Property& property, const Layer& layer,
                              const Place& at) const {
    const FieldSpec* field = fieldFor(property, entity.table());
    const Known* linked = linkedBy(property);
    if (field == nullptr) {
        // It is most likely meant for another game, so only one that looks misspelt is reported.
        std::vector<std::string_view> keys(entity.table().size());
        std::ranges::transform(entity.table(), keys.begin(), &FieldSpec::key);
        if (const std::string hint =
                _problems.isFull(Severity::Warning) ? "" : suggestion(property.name, keys);
            !hint.empty()) {
            _problems.warning(at, fmt::format("a {} has no field {}{}", entity.type(),
                                              inQuotes(property.name), hint));
        }
    } else if (!property.points.empty() &&
               (field->kind == FieldKind::Points || field->kind == FieldKind::Point)) {
        Polygon points = property.points;
        std::ranges::transform(points, points.begin(),
                               [&](Vec2 point) { return _toWorld.point(point + layer.offset); });
        if (field->kind == FieldKind::Points) {
            entity.set(field->key, points);
        } else {
            entity.set(field->key, points.front());
        }
    } else if (property.value.empty() || (property.isLink && property.value == "0") ||
               field->key == "name") {
        return;
    } else if (field->kind == FieldKind::Points && property.isLink && linked != nullptr) {
        const Polygon line = _toWorld.outline(*linked->object, *linked->layer);
        entity.set(field->key,
                   line.empty()
                       ? Polygon{_toWorld.rect(*linked->object, *linked->layer, _map).center}
                       : line);
    } else if (field->kind != FieldKind::Reference) {
        setField(entity, *field, property, at, _problems);
    } else if (linked != nullptr && !linked->name.empty() &&
               canName(entity, *field, *typeOf(*linked->object))) {
        // LDtk's list of references comes as several properties of one name.
        std::vector<std::string> names(entity.names(field->key).begin(),
                                       entity.names(field->key).end());
        names.push_back(linked->name);
        entity.set(field->key, linked->name);
        if (field->takesList && names.size() > 1) {
            entity.set(field->key, names);
        }
    } else {
        _problems.warning(
            at,
            fmt::format("the property {} is ignored: it must link to {}", inQuotes(property.name),
                        isWire(entity, *field)   ? "a Door, or something else that acts"
                        : field->choices.empty() ? "an entity"
                                                 : fmt::format("a {}", field->choices.front())));
    }
}

std::optional<LevelObject> OwnEntities::make(const Object& object, const Layer& layer) const {
    LevelObject entity(*typeOf(object));
    const RotatedRectF rect = _toWorld.rect(object, layer, _map);
    const bool hasStandIn = isStandIn(_map, object.tile.id);
    if (hasStandIn) {
        fitToStandIn(entity, object, rect, _map);
    } else {
        fitToRect(entity, rect);
    }
    if (const Polygon outline =
            isOnlyAMarker(object, _map) ? Polygon{} : _toWorld.outline(object, layer);
        !outline.empty() && entity.spec("points") != nullptr) {
        entity.set("points", outline);
        if (entity.spec("closed") != nullptr) {
            entity.set("closed", object.shape != Object::Shape::Polyline);
        }
    } else if (entity.type() == "Spikes" && outline.size() > 2 &&
               object.shape != Object::Shape::Rectangle &&
               object.shape != Object::Shape::Polyline) {
        entity.set("outline", outline);
    } else if (!outline.empty() && entity.spec("from") != nullptr) {
        entity.set("from", outline.front());
        entity.set("to", object.points.empty() ? outline.at(1) : outline.back());
    }
    if (const auto known = _byId.find(object.id);
        known != _byId.end() && known->second.object == &object && !known->second.name.empty()) {
        entity.set("name", shortened(known->second.name, 4000));
    }
    for (const Property& property : object.properties) {
        setProperty(entity, property, layer, object.place);
    }
    // After the properties, since they may change how tall it is.
    const bool marksFeet = hasStandIn || (object.isPoint() && _toWorld.pointsAreFeet);
    if (marksFeet && entity.footDepth() > 0 && object.find("position") == nullptr) {
        standOn(entity, rect.toWorld({0, -rect.size.y / 2}));
    }
    for (const FieldSpec& field : entity.table()) {
        if (field.required && !entity.has(field.key)) {
            _problems.warning(object.place,
                              fmt::format("it is left out, since a {} needs {}", entity.type(),
                                          comesFromTheObjectItself(entity.schema(), field)
                                              ? "a polygon, a line or a rectangle"
                                              : "the property " + inQuotes(field.key)));
            return std::nullopt;
        }
    }
    return entity;
}

} // namespace cogwick::maps
