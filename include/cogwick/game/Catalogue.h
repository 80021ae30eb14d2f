#pragma once

#include "cogwick/core/RenderableObject.h"
#include "cogwick/game/EditorHints.h"
#include "cogwick/level/Level.h"

namespace cogwick {

class PlatformerGameScene;

/// Everything about one type of entity: what a level may say of it, how to make it, and how the
/// editor offers it.
struct EntityType {
    EntitySchema schema;
    /// Adds it to the scene. If it takes several objects, returns the one that bears its name.
    RenderableObject& (*create)(PlatformerGameScene& scene, const LevelObject& object);
    EditorHints editor{};
};

/// The types of entity that levels can use.
class Catalogue {
public:
    static const Catalogue& builtIn();

    /// It replaces any type of the same name, so that a new built-in one breaks no program. The
    /// type must outlive the catalogue and the levels read with it.
    void add(const EntityType& type);
    /// Throws std::out_of_range if there is no such type.
    const EntityType& at(std::string_view name) const;
    Schemas schemas() const;

private:
    std::vector<const EntityType*> _types;
};

} // namespace cogwick
