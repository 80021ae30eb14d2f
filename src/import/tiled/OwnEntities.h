#pragma once

#include "import/map/EntityFields.h"
#include "import/map/OwnEntities.h"

// Which of our types and fields belong in the list of object types that we write for Tiled.
namespace cogwick {

inline bool canBeATiledObject(const EntitySchema& schema) {
    return maps::canBeAMapObject(schema);
}

inline bool comesFromTiledItself(const EntitySchema& schema, const FieldSpec& field) {
    return maps::comesFromTheObjectItself(schema, field);
}

} // namespace cogwick
