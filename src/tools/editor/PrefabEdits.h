#pragma once

#include "tools/editor/Shapes.h"

namespace cogwick::edits {

/// Null if the game has no type for them.
const EntitySchema* schemaOfInstances(const Schemas& schemas);

/// A prefab's file as an entry for the level's `prefabs`. Throws FileError.
Json prefabFromFile(const std::filesystem::path& file, const std::string& levelFile);
/// Under that name, or with a number after it if it is taken. Returns the name.
std::string definePrefab(LevelDocument& document, const std::string& name, Json definition);

/// Puts an instance in the place of the objects, and returns it. The Player stays out of it, and
/// what linked to them links to its parts. Nothing if that leaves no objects.
std::optional<std::size_t> makePrefab(LevelDocument& document, const Shapes& shapes,
                                      Selection selection, const std::string& name);
/// The reverse, for one instance. Returns its parts.
Selection unpack(LevelDocument& document, const Shapes& shapes, std::size_t index);

/// Makes the instance's prefab one that the level lists the objects of, by taking in a copy of any
/// file. Returns its name. Throws FileError.
std::string takeInPrefab(LevelDocument& document, std::size_t index, const std::string& levelFile);

} // namespace cogwick::edits
