#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/StaticObject.h"
#include "game/art/Decor.h"

namespace cogwick {
namespace {

/// The top rung, which can be stood on.
class LadderTop : public StaticObject {
public:
    using StaticObject::StaticObject;

    std::string_view type() const override { return "Ladder"; }
    bool boundsFollowRect() const override { return true; }
};

/// Only an area. The player's controller does the climbing.
class Ladder : public RigidObject {
public:
    Ladder(PlatformerGameScene& scene, const RotatedRectF& rect, ObjectId top)
        : RigidObject(scene,
                      {.rect = rect,
                       .filter = {CollisionCategory::Trigger},
                       .sensor = true,
                       .climbable = true},
                      b2_staticBody),
          _top(top) {
        constexpr float overhang = 0.05F; // m, so that it can be grabbed from on top
        addBox({{0, overhang / 2}, rect.size + Vec2{0, overhang}});
        setLayer(layers::ground + 1);
    }

    std::string_view type() const override { return "Ladder"; }
    bool boundsFollowRect() const override { return true; }

    void setFreezed(bool freezed) override {
        RigidObject::setFreezed(freezed);
        if (auto* top = scene().find(_top)) {
            top->setFreezed(freezed);
        }
    }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        drawTiled(list, "entities/ladder", pose, {pose.size.x, 0.5F});
    }

private:
    ObjectId _top;
};

RenderableObject& createLadder(PlatformerGameScene& scene, const LevelObject& object) {
    constexpr float rungHeight = 0.1F; // m
    const RotatedRectF rect = object.rect();
    const RotatedRectF rung{rect.toWorld({0, (rect.size.y - rungHeight) / 2}),
                            {rect.size.x, rungHeight}};
    return scene.add<Ladder>(rect,
                             scene.add<LadderTop>(RigidDef{.rect = rung, .oneWay = true}).id());
}

} // namespace

const EntityType& ladderType() {
    static const EntityType type{
        {.type = "Ladder",
         .help = "Climbed with up and down. Its top can be stood on.",
         .fields = fields::table({{fields::position(), fields::size({0.8F, 4})}}),
         .synonyms = "vine",
         .body = EntityBody::Fixed},
        createLadder,
        {.group = "Ground"}};
    return type;
}

} // namespace cogwick
