#include "cogwick/game/CommonFields.h"
#include "cogwick/game/DynamicObject.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"
#include "game/art/Decor.h"
#include "game/joints/Cord.h"
#include "game/joints/Linkage.h"

namespace cogwick {
namespace {

/// The body is the bob. Its rod is the hinge's offset, and collides with nothing.
class Pendulum : public DynamicObject, public Cord {
public:
    Pendulum(PlatformerGameScene& scene, const RigidDef& def, Vec2 pivot)
        : DynamicObject(scene, def), Cord(scene.linkage(), *this),
          _reach(length(def.rect.center - pivot)) {
        addCircle(def.rect.size.x / 2);
        scene.linkage().hinge({nullptr, this}, pivot);
    }

    std::string_view type() const override { return "Pendulum"; }
    bool boundsFollowRect() const override { return true; }

    RectF drawBounds() const override {
        return DynamicObject::drawBounds().united(RectF::around(pivotAt(rect()), {1, 1}));
    }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        const Vec2 pivot = pivotAt(pose);
        if (grip) {
            const Vec2 hands = drawnHands(scene().player(), pose);
            drawChain(list, pose.center, hands, grip->fromPart);
            drawChain(list, hands, pivot, _reach - grip->fromPart);
        } else {
            drawChain(list, pose.center, pivot, _reach);
        }
        list.add(Sprite{"entities/bolt", {pivot, {0.6F, 0.6F}}});
        list.add(Sprite{"entities/bob", pose});
    }

    std::optional<Span> span() const override {
        const JointEnds ends{nullptr, scene().find<RigidObject>(id())};
        return freezed() ? std::nullopt
                         : std::optional(Span{ends, pivotAt(obb()), position(), _reach});
    }

    void burnThrough() override { scene().remove(id()); }

private:
    static void drawChain(DrawList& list, Vec2 from, Vec2 to, float chainLength) {
        drawTiled(list, "entities/chain",
                  {lerp(from, to, 0.5F), {0.2F, chainLength}, angleOf(turnedRight(to - from))},
                  {0.2F, 0.4F});
    }

    Vec2 pivotAt(const RotatedRectF& pose) const { return pose.toWorld({0, _reach}); }

    float _reach;
};

RenderableObject& createPendulum(PlatformerGameScene& scene, const LevelObject& object) {
    RigidDef def = fields::rigidDef(object, CollisionCategory::Dynamic);
    def.rect.center = def.rect.toWorld({0, -object.number("length")});
    return scene.add<Pendulum>(def, object.pair("position"));
}

} // namespace

const EntityType& pendulumType() {
    static const EntityType type{
        {.type = "Pendulum",
         .help = "A heavy bob that swings about its position. The player can hang on its chain.",
         .fields = fields::table(
             {{fields::position(),
               fields::number("length", 4, {0.5, 100}, "From the pivot to the bob's centre, in m."),
               fields::radius(0.8, "Of the bob."),
               fields::number(
                   "angle", 45, {-180, 180},
                   "Where it starts, in degrees counter-clockwise from hanging straight.")},
              fields::solid(Substance::Metal)}),
         .synonyms = "swing wreckingball",
         .footDepth = fields::floats},
        createPendulum,
        {.group = "Things"}};
    return type;
}

} // namespace cogwick
