#pragma once

#include "cogwick/level/Level.h"

namespace cogwick {

/// An entity type, and its heading in the editor's palette.
struct GroupedType {
    const EntitySchema* schema;
    std::string_view group;
};

/// The names by which the files of a project refer to each other.
namespace tiledFiles {
inline constexpr const char* project = "cogwick.tiled-project";
inline constexpr const char* session = "cogwick.tiled-session";
inline constexpr const char* objectTypes = "objecttypes.xml";
inline constexpr const char* tileset = "entities.tsx";
} // namespace tiledFiles

/// The entity types with their colours and fields, as Tiled's object types file.
std::string tiledObjectTypes(const std::vector<GroupedType>& types);

/// A Tiled project with that file, and an enum for each field that has choices. Tiled 1.9 and later
/// turn its object types into classes as they open it.
std::string tiledProject(const std::vector<GroupedType>& types);

/// The state of Tiled's window in which that project first opens.
std::string tiledSession();

} // namespace cogwick
