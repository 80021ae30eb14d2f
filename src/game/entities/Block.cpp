#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/StaticObject.h"
#include "game/art/Decor.h"
#include "game/art/GroundPicture.h"
#include "game/scene/GroundRules.h"

namespace cogwick {
namespace {

class Block : public StaticObject, public AppliesOwnLook {
public:
    Block(PlatformerGameScene& scene, const LevelObject& object)
        : StaticObject(scene, fields::rigidDef(object, CollisionCategory::Static)) {
        Look look = Look::of(object, scene.level());
        if (look.hasImage() ? object.flag("repeatImage") : !def().oneWay) {
            const Polygon outline = outlineOf(def().rect);
            const RectF bounds = RectF::covering(outline);
            look.imageOffset += Vec2{bounds.min.x, bounds.max.y};
            _ground.emplace(Region{outline}, look, def().material.substance,
                            GroundArt::Origin::Built, scene.level());
        } else {
            applyLook(*this, look, Flipping::Whole);
        }
    }

    std::string_view type() const override { return "Block"; }
    bool isStill() const override { return true; }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        if (_ground) {
            _ground->draw(list, pose.center - def().rect.center, age());
        } else {
            drawSliced(list, ledgeSlices, pose);
        }
    }

private:
    std::optional<GroundPicture> _ground; ///< None for a ledge, or for one stretched image.
};

RenderableObject& createBlock(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Block>(object);
}

constexpr GroundRules blockRules{
    .create = createBlock,
    .isSolid = [](const LevelObject& /*object*/) { return true; },
    .trace = [](const LevelObject& object,
                const Level& /*level*/) { return TracedGround{{outlineOf(object.rect())}}; },
    .art = GroundArt::Origin::Built,
    .isTerrainWhenAlone = false};

} // namespace

const EntityType& blockType() {
    static const EntityType type{
        {.type = "Block",
         .help = "A fixed rectangle. Unnamed, solid ones of one material weld where they touch.",
         .fields = fields::table(
             {{fields::position(), fields::size({1, 1}), fields::angle(),
               fields::flag(
                   "repeatImage", false,
                   "Fills it with copies of its `image` or `tile`, in place of stretching one.")},
              fields::solid(Substance::Stone)}),
         .synonyms =
             "wall brick solid rectangle rect obstacle barrier ceiling ledge onewayplatform",
         .body = EntityBody::Fixed},
        createBlock,
        {.group = "Ground", .picture = "editor/block"},
        &blockRules};
    return type;
}

} // namespace cogwick
