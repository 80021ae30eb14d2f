#pragma once

#include "cogwick/core/RenderableObject.h"
#include "cogwick/game/EditorHints.h"
#include "cogwick/level/Level.h"

namespace cogwick {

class PlatformerGameScene;
struct GroundRules;

/// Everything about one type of entity: what a level may say of it, how to make it, and how the
/// editor offers it.
struct EntityType {
    EntitySchema schema;
    /// Adds it to the scene. If it takes several objects, returns the one that bears its name.
    RenderableObject& (*create)(PlatformerGameScene& scene, const LevelObject& object);
    EditorHints editor{};
    /// How Cogwick's own kinds of ground weld where they touch. It is opaque outside src/.
    const GroundRules* ground = nullptr;
};

/// The types of entity that levels can use.
class Catalogue {
public:
    static const Catalogue& builtIn();

    /// It replaces any type of the same name, so that a new built-in one breaks no program. The
    /// type must outlive the catalogue and the levels read with it. It takes nothing over from the
    /// type that it replaces, except that what replaces the player's is the player's, and that
    /// wires may still name it.
    void add(const EntityType& type);
    /// The same for a temporary, which the catalogue and its copies keep.
    void add(EntityType&& type);
    /// Throws std::out_of_range if there is no such type.
    const EntityType& at(std::string_view name) const;
    /// Null if there is no such type.
    const EntityType* find(std::string_view name) const;
    /// In the order in which they were added.
    const std::vector<const EntityType*>& types() const { return _types; }
    /// Null only in a catalogue that no level can be read with.
    const EntityType* player() const;
    Schemas schemas() const;

private:
    std::vector<const EntityType*> _types;
    std::vector<std::shared_ptr<const EntityType>> _kept;
};

} // namespace cogwick
