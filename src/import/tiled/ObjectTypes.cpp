#include "import/tiled/ObjectTypes.h"

#include "import/map/EntityFields.h"
#include "import/map/OwnEntities.h"
#include "import/tiled/TypeColors.h"
#include "level/LevelWriter.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <pugixml.hpp>

#include <algorithm>
#include <map>
#include <sstream>

namespace cogwick {
namespace {

/// A list that Tiled offers for a property.
struct TiledEnum {
    std::string name;
    std::vector<std::string_view> values;
    bool takesSeveral = false;
};

/// The enums of all the types. Fields with the same key and choices share one.
class TiledEnums {
public:
    explicit TiledEnums(const std::vector<GroupedType>& types) {
        _all.push_back({std::string(maps::pointsKey), {maps::feetRule, maps::centresRule}});
        for (const GroupedType& type : types) {
            for (const FieldSpec& field : type.schema->fields) {
                if (maps::canBeAMapObject(*type.schema) && hasAList(field) &&
                    !maps::comesFromTheObjectItself(*type.schema, field)) {
                    add(*type.schema, field);
                }
            }
        }
    }

    const std::vector<TiledEnum>& all() const { return _all; }
    /// Empty if the field has none.
    std::string nameFor(const FieldSpec& field) const {
        return _names.contains(&field) ? _names.at(&field) : "";
    }

private:
    static bool hasAList(const FieldSpec& field) {
        constexpr std::size_t mostFlags = 31; // Tiled keeps them as the bits of an int.
        return field.kind == FieldKind::Choice ||
               (field.kind == FieldKind::Choices && field.choices.size() <= mostFlags);
    }

    void add(const EntitySchema& schema, const FieldSpec& field) {
        TiledEnum wanted{std::string(field.key), field.choices, field.kind == FieldKind::Choices};
        if (!wanted.takesSeveral && !field.fallback) {
            wanted.values.insert(wanted.values.begin(), ""); // Leaves the field unset.
        }
        const auto namesake = std::ranges::find(_all, wanted.name, &TiledEnum::name);
        if (namesake == _all.end()) {
            _all.push_back(wanted);
        } else if (namesake->values != wanted.values ||
                   namesake->takesSeveral != wanted.takesSeveral) {
            wanted.name = fmt::format("{}.{}", schema.type, field.key);
            _all.push_back(wanted);
        }
        _names[&field] = wanted.name;
    }

    std::vector<TiledEnum> _all;
    std::map<const FieldSpec*, std::string> _names;
};

std::string defaultAsText(const FieldSpec& field, const FieldValue& fallback) {
    if (field.kind == FieldKind::Choices) {
        return fmt::to_string(fmt::join(std::get<std::vector<std::string>>(fallback), ","));
    }
    const Json value = toJson(fallback);
    return value.is_string() ? value.get<std::string>() : value.dump();
}

void addProperty(pugi::xml_node type, const FieldSpec& field, const std::string& enumName) {
    const bool isLink = field.kind == FieldKind::Reference || field.kind == FieldKind::Points;
    const bool isWhole = field.kind == FieldKind::Integer || field.kind == FieldKind::Count;
    pugi::xml_node property = type.append_child("property");
    property.append_attribute("name") = std::string(field.key).c_str();
    // Tiled would show 0 for a number that has no default.
    property.append_attribute("type") = isLink                            ? "object"
                                        : !field.fallback                 ? "string"
                                        : field.kind == FieldKind::Flag   ? "bool"
                                        : field.kind == FieldKind::Number ? "float"
                                        : isWhole                         ? "int"
                                                                          : "string";
    if (field.fallback && !isLink) {
        property.append_attribute("default") = defaultAsText(field, *field.fallback).c_str();
    }
    if (!enumName.empty()) {
        property.append_attribute("propertytype") = enumName.c_str();
    }
}

} // namespace

std::string tiledObjectTypes(const std::vector<GroupedType>& types) {
    const TiledEnums enums(types);
    std::map<std::string_view, std::size_t> countInGroup;
    pugi::xml_document document;
    pugi::xml_node root = document.append_child("objecttypes");
    for (const auto& [schema, group] : types) {
        if (!maps::canBeAMapObject(*schema)) {
            continue;
        }
        pugi::xml_node type = root.append_child("objecttype");
        type.append_attribute("name") = std::string(schema->type).c_str();
        type.append_attribute("color") = typeColor(group, countInGroup[group]++).c_str();
        for (const FieldSpec& field : schema->fields) {
            if (!maps::comesFromTheObjectItself(*schema, field)) {
                addProperty(type, field, enums.nameFor(field));
            }
        }
    }
    std::ostringstream text;
    document.save(text, " ");
    return text.str();
}

std::string tiledProject(const std::vector<GroupedType>& types) {
    const TiledEnums enums(types);
    Json propertyTypes = Json::array();
    for (const TiledEnum& each : enums.all()) {
        propertyTypes.push_back({{"id", propertyTypes.size() + 1},
                                 {"name", each.name},
                                 {"type", "enum"},
                                 {"storageType", "string"},
                                 {"values", each.values},
                                 {"valuesAsFlags", each.takesSeveral}});
    }
    const Json project{{"folders", Json::array({"."})},
                       {"objectTypesFile", tiledFiles::objectTypes},
                       {"propertyTypes", propertyTypes}};
    return project.dump(4) + '\n';
}

std::string tiledSession() {
    // Tiled's list shows every tile as large as the largest, so at full size only one would fit.
    constexpr double tilesetZoom = 0.17;
    Json session{{"project", tiledFiles::project}};
    session["fileStates"][tiledFiles::tileset]["scaleInDock"] = tilesetZoom;
    return session.dump(4) + '\n';
}

} // namespace cogwick
