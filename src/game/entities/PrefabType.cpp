#include "cogwick/game/Catalogue.h"
#include "cogwick/game/CommonFields.h"

namespace cogwick {

// It has no class and no factory, since the reader leaves only its prefab's objects in the level.
const EntityType& prefabType() {
    static const EntityType type{
        {.type = "Prefab",
         .help = "Places a prefab's objects. `overrides` changes their fields, by their names.",
         .fields =
             {{.key = "name",
               .kind = FieldKind::Text,
               .help = "Goes before the names of its objects, with a dot."},
              {.key = "prefab",
               .kind = FieldKind::Text,
               .required = true,
               .help = "One of the level's `prefabs`, or the path of a .json file."},
              {.key = "position",
               .kind = FieldKind::Point,
               .fallback = Vec2{},
               .help = "Where the prefab's origin goes."},
              fields::angle(),
              {.key = "flip",
               .kind = FieldKind::Choices,
               .fallback = std::vector<std::string>(),
               .choices = {"x", "y", "diagonal"},
               .help = "Mirrors all of it before it is turned: places, shapes, spins and motors."}},
         .role = EntityRole::Prefab,
         .synonyms = "instance template blueprint group",
         .body = EntityBody::None},
        nullptr,
        {.group = "Machines",
         .picture = "editor/prefab",
         .anchor = EditorHints::Anchor::Center,
         .isInvisible = true}};
    return type;
}

} // namespace cogwick
