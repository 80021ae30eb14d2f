#include "import/tiled/ObjectTypes.h"

#include "import/map/EntityFields.h"
#include "import/map/OwnEntities.h"
#include "level/LevelWriter.h"

#include <pugixml.hpp>

#include <sstream>

namespace cogwick {

std::string tiledObjectTypes(const Schemas& schemas) {
    pugi::xml_document document;
    pugi::xml_node types = document.append_child("objecttypes");
    for (const EntitySchema* schema : schemas) {
        if (!maps::canBeAMapObject(*schema)) {
            continue;
        }
        pugi::xml_node type = types.append_child("objecttype");
        type.append_attribute("name") = std::string(schema->type).c_str();
        type.append_attribute("color") = "#ffc247";
        for (const FieldSpec& field : schema->fields) {
            if (maps::comesFromTheObjectItself(*schema, field)) {
                continue;
            }
            const bool isLink =
                field.kind == FieldKind::Reference || field.kind == FieldKind::Points;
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
            if (const Json value = field.fallback && !isLink ? toJson(*field.fallback) : Json();
                !value.is_null()) {
                property.append_attribute("default") =
                    (value.is_string() ? value.get<std::string>() : value.dump()).c_str();
            }
        }
    }
    std::ostringstream text;
    document.save(text, " ");
    return text.str();
}

} // namespace cogwick
