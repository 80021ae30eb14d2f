#include "level/Schema.h"

#include "level/Artwork.h"
#include "level/LevelWriter.h"
#include "level/NativeFormat.h"
#include "level/Route.h"

namespace cogwick {
namespace {

Json listOf(Json items) {
    return {{"type", "array"}, {"items", std::move(items)}};
}

Json oneOrMany(const Json& one, bool orFlag) {
    Json forms = Json::array({listOf(one), one});
    if (orFlag) {
        forms.push_back({{"type", "boolean"}});
    }
    return {{"anyOf", forms}};
}

Json valueSchema(const FieldSpec& field) {
    const auto number = [&](const char* type) {
        return Json{{"type", type},
                    {"minimum", toJson(field.range.min)},
                    {"maximum", toJson(field.range.max)}};
    };
    Json pair = listOf(number("number"));
    pair["minItems"] = pair["maxItems"] = 2;
    Json choice = field.namesLayers ? Json{{"type", "string"}, {"examples", field.choices}}
                                    : Json{{"enum", field.choices}};
    switch (field.kind) {
    case FieldKind::Flag:
        return {{"type", "boolean"}};
    case FieldKind::Number:
        return number("number");
    case FieldKind::Integer:
    case FieldKind::Count:
        return number("integer");
    case FieldKind::Point:
    case FieldKind::Size:
    case FieldKind::Vector:
        return pair;
    case FieldKind::Points:
        return listOf(pair);
    case FieldKind::Choice:
        return choice;
    case FieldKind::Choices:
        return oneOrMany(choice, field.key == "flip");
    case FieldKind::Reference:
        return field.takesList ? oneOrMany({{"type", "string"}}, false) : Json{{"type", "string"}};
    case FieldKind::Color:
        return {{"type", "string"},
                {"format", "color-hex"},
                {"pattern", "^#[0-9a-fA-F]{6}([0-9a-fA-F]{2})?$"}};
    case FieldKind::TileRows:
        return listOf({{"type", "string"}, {"pattern", R"(^[0-9xyd*, \t]*$)"}});
    case FieldKind::Text:
    case FieldKind::Image:
        break;
    }
    return {{"type", "string"}};
}

Json objectSchema(const std::vector<FieldSpec>& table) {
    Json schema{{"type", "object"}, {"additionalProperties", false}};
    for (const FieldSpec& field : table) {
        if (field.required) {
            schema["required"].push_back(field.key);
        }
        const Json file{{"type", "string"}, {"pattern", R"(\.\w+$)"}};
        Json& property = schema["properties"][std::string(field.key)] =
            field.takesFile ? Json{{"anyOf", {valueSchema(field), file}}} : valueSchema(field);
        if (field.fallback) {
            property["default"] = toJson(*field.fallback);
        }
        if (!field.help.empty()) {
            property["description"] = field.help;
        }
    }
    return schema;
}

/// With `if`, an editor offers only the fields of the type that has been typed.
Json entitySchema(const Schemas& schemas, Json& definitions) {
    Json entity{{"type", "object"}, {"required", {"type"}}};
    for (const EntitySchema* schema : schemas) {
        Json fields = objectSchema(schema->fields);
        for (auto& [key, property] : fields["properties"].items()) { // Most are shared.
            if (const Json& shared = *definitions.emplace(key, Json(property)).first;
                shared == property) {
                property = {{"$ref", "#/definitions/" + key}};
            }
        }
        fields["properties"]["type"] = {{"description", schema->help}};
        if (schema->role == EntityRole::Prefab) {
            fields["properties"]["overrides"] = {
                {"type", "object"},
                {"additionalProperties", {{"type", "object"}}},
                {"description", "New values for fields, by the names of the prefab's objects."}};
        }
        entity["properties"]["type"]["enum"].push_back(schema->type);
        entity["allOf"].push_back(
            {{"if",
              {{"required", {"type"}}, {"properties", {{"type", {{"const", schema->type}}}}}}},
             {"then", std::move(fields)}});
    }
    return entity;
}

} // namespace

std::string jsonSchema(const Schemas& schemas) {
    Json scene = objectSchema(sceneFields());
    scene["properties"]["bounds"] = objectSchema(boundsFields());
    Json step = objectSchema(routeStepFields());
    step["properties"]["until"] = objectSchema(routeConditionFields());
    Json definitions = Json::object();
    const Json entity = entitySchema(schemas, definitions);
    definitions["entities"] = listOf(entity);
    const Json objects{{"$ref", "#/definitions/entities"}};
    const Json prefabs{{"type", "object"},
                       {"additionalProperties", {{"$ref", "#/definitions/prefabDefinition"}}}};
    definitions["prefabDefinition"] = {{"type", "object"},
                                       {"additionalProperties", false},
                                       {"properties",
                                        {{"name", {{"type", "string"}}},
                                         {"file", {{"type", "string"}}},
                                         {"prefabs", prefabs},
                                         {"objects", objects}}}};
    const Json root{{"$schema", "http://json-schema.org/draft-07/schema#"},
                    {"title", "A Cogwick level"},
                    {"type", "object"},
                    {"required", {"objects"}},
                    {"additionalProperties", false},
                    {"properties",
                     {{"$schema", {{"type", "string"}}},
                      {"format", {{"const", levelFormat}}},
                      {"name", {{"type", "string"}}},
                      {"scene", scene},
                      {"tilesets", listOf(objectSchema(tilesetFields()))},
                      {"tiles", listOf(objectSchema(tileFields()))},
                      {"prefabs", prefabs},
                      {"objects", objects},
                      {"route", listOf(step)}}},
                    {"definitions", definitions}};
    return root.dump(1) + '\n';
}

} // namespace cogwick
