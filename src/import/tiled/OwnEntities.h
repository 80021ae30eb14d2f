#pragma once

#include "cogwick/level/Level.h"
#include "import/tiled/Frame.h"

namespace cogwick {

/// Tiled has layers for the others.
bool canBeATiledObject(const EntitySchema& schema);
/// Whether an object's own place, shape and look supply the field, so that it needs no property.
bool comesFromTiledItself(const EntitySchema& schema, const FieldSpec& field);

namespace tiled {

/// Sets the fields that the object's rectangle gives, as far as the type has them.
void place(LevelObject& entity, const RotatedRectF& rect);

/// Reads a property's text as a field, or warns of why it can't.
void setField(FieldValues& values, const FieldSpec& field, const Property& property,
              const Place& place, Problems& problems);

/// Our own convention: an object whose class is an entity type, with its properties as the fields.
class OwnEntities {
public:
    OwnEntities(const Map& map, const Frame& frame, const Schemas& schemas, Problems& problems);

    /// Null unless it is of one of our types. In another letter case, a word that other games use
    /// in a sense of their own, such as "door", isn't.
    const EntitySchema* typeOf(const Labels& labels) const;
    /// Nothing, after a warning, if it lacks something that its type needs.
    std::optional<LevelObject> make(const Object& object, const Layer& layer) const;

private:
    struct Known {
        const Object* object;
        const Layer* layer;
        std::string name; ///< Unique. Empty if it needs none.
    };

    void setProperty(LevelObject& entity, const Property& property, const Place& at) const;
    const Known* linkedBy(const Property& property) const;

    const Map& _map;
    const Frame& _frame;
    const Schemas& _schemas;
    Problems& _problems;
    std::map<std::uint32_t, Known> _byId;
    std::map<std::string, const Known*> _byName;
};

} // namespace tiled
} // namespace cogwick
