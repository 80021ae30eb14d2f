#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "game/art/Decor.h"
#include "game/objects/HingedObject.h"

namespace cogwick {
namespace {

/// The body is the bob. Its rod is the hinge's offset, and collides with nothing.
class Pendulum : public HingedObject {
public:
    Pendulum(PlatformerGameScene& scene, const RigidDef& def, Vec2 pivot)
        : HingedObject(scene, def, std::make_shared<Linkage>(scene)), _pivot(pivot) {
        addCircle(def.rect.size.x / 2);
        linkage().pin(*this, pivot);
    }

    std::string_view type() const override { return "Pendulum"; }
    bool boundsFollowRect() const override { return true; }

    RectF drawBounds() const override {
        return HingedObject::drawBounds().united(RectF::around(_pivot, {1, 1}));
    }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        const float reach = length(def().rect.center - _pivot);
        const Vec2 rod = _pivot - pose.center;
        drawTiled(list, "entities/chain",
                  {pose.center + rod / 2, {0.2F, reach}, angleOf(turnedRight(rod))}, {0.2F, 0.4F});
        list.add(Sprite{"entities/bolt", {_pivot, {0.6F, 0.6F}}});
        list.add(Sprite{"entities/bob", pose});
    }

private:
    Vec2 _pivot;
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
         .help = "A heavy bob that swings about its position.",
         .fields = fields::table(
             {{fields::position(),
               fields::number("length", 4, {0.5, 100}, "From the pivot to the bob's centre, in m."),
               fields::radius(0.8, "Of the bob."),
               fields::number(
                   "angle", 45, {-180, 180},
                   "Where it starts, in degrees counter-clockwise from hanging straight.")},
              fields::solid(Substance::Metal)}),
         .synonyms = "swing wreckingball"},
        createPendulum,
        {.group = "Things"}};
    return type;
}

} // namespace cogwick
