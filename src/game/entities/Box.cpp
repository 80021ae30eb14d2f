#include "cogwick/game/CommonFields.h"
#include "cogwick/game/DynamicObject.h"
#include "cogwick/game/PlatformerGameScene.h"

namespace cogwick {
namespace {

class Box : public DynamicObject {
public:
    Box(PlatformerGameScene& scene, const RigidDef& def) : DynamicObject(scene, def) {
        constexpr std::array<std::string_view, substanceNames.size()> sprites{
            "entities/box_stone", "entities/box", "entities/box_metal", "entities/box_ice",
            "entities/box_rubber"};
        addBox({{}, def.rect.size});
        setSprite(sprites.at(static_cast<std::size_t>(def.material.substance)));
    }

    std::string_view type() const override { return "Box"; }
    bool boundsFollowRect() const override { return true; }
};

RenderableObject& createBox(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Box>(fields::rigidDef(object, CollisionCategory::Dynamic));
}

} // namespace

const EntityType& boxType() {
    static const EntityType type{
        {.type = "Box",
         .help = "A crate to push, stack and stand on.",
         .fields = fields::table({{fields::position(), fields::size({1, 1}), fields::angle()},
                                  fields::solid(Substance::Wood),
                                  fields::loose()}),
         .synonyms = "crate cube"},
        createBox,
        {.group = "Things", .droppedBy = EditorHints::Click::Left}};
    return type;
}

} // namespace cogwick
