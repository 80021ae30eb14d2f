#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/StaticObject.h"
#include "game/art/Decor.h"
#include "game/art/GroundArt.h"

namespace cogwick {
namespace {

class Block : public StaticObject {
public:
    Block(PlatformerGameScene& scene, const RigidDef& def)
        : StaticObject(scene, def), _art({outlineOf(def.rect)}, def.material.substance,
                                         GroundArt::Origin::Built, Theme::of(scene.level())) {}

    std::string_view type() const override { return "Block"; }
    bool isStill() const override { return true; }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        if (def().oneWay) {
            drawSliced(list, ledgeSlices, pose);
        } else {
            _art.draw(list, pose.center - def().rect.center);
        }
    }

private:
    GroundArt _art;
};

RenderableObject& createBlock(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Block>(fields::rigidDef(object, CollisionCategory::Static));
}

} // namespace

const EntityType& blockType() {
    static const EntityType type{
        {"Block", "A fixed rectangle. Unnamed, solid ones of one material weld where they touch.",
         fields::table(
             {{fields::position(), fields::size({1, 1}), fields::angle(), fields::oneWay()},
              fields::solid(Substance::Stone)})},
        createBlock};
    return type;
}

} // namespace cogwick
