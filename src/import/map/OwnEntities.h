#pragma once

#include "cogwick/level/Level.h"
#include "import/map/MapToWorld.h"

#include <map>
#include <optional>
#include <string>

namespace cogwick::maps {

/// False of Tiles and Image, for which a map has layers.
bool canBeAMapObject(const EntitySchema& schema);

/// The entity type that its class names, or null. Any letter case will do, except for words that
/// other games use in a sense of their own: "Door" is ours, and "door" isn't.
const EntitySchema* ownTypeOf(const Labels& labels, const Schemas& schemas);

/// Our own convention: an object whose class is an entity type, with its properties as the fields.
class OwnEntities {
public:
    /// With no schemas, no class is ours.
    OwnEntities(const Map& map, const MapToWorld& toWorld, const Schemas& schemas,
                Problems& problems);

    const EntitySchema* typeOf(const Labels& labels) const { return ownTypeOf(labels, _schemas); }
    /// "; did you mean ...?" for a class that is nearly one of our types, or else nothing.
    std::string hintOnClass(std::string_view type) const;
    /// The object must be of one of our types. If it lacks something that the type needs, this
    /// warns and returns nothing.
    std::optional<LevelObject> make(const Object& object, const Layer& layer) const;

private:
    /// An object that a property may link to.
    struct Known {
        const Object* object;
        const Layer* layer;
        std::string name; ///< Unique. Empty if it needs none.
    };

    void setProperty(LevelObject& entity, const Property& property, const Layer& layer,
                     const Place& at) const;
    const Known* linkedBy(const Property& property) const;

    const Map& _map;
    const MapToWorld& _toWorld;
    const Schemas& _schemas;
    Problems& _problems;
    std::map<std::uint32_t, Known> _byId;
    std::map<std::string, const Known*> _byName;
};

} // namespace cogwick::maps
