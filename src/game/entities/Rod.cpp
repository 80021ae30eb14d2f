#include "cogwick/game/PlatformerGameScene.h"
#include "game/art/MachineArt.h"
#include "game/joints/Joint.h"
#include "game/joints/JointFields.h"

namespace cogwick {
namespace {

class Rod : public Joint {
public:
    Rod(PlatformerGameScene& scene, const LevelObject& object)
        : Joint(scene, object), _length(rect().size.x) {}

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        const Vec2 from = pose.toWorld({-pose.size.x / 2, 0});
        const Vec2 to = pose.toWorld({pose.size.x / 2, 0});
        if (isOnWorld()) {
            drawWallPlate(list, to);
        }
        if (given().number("hertz") > 0) {
            drawCoil(list, from, to, _length);
        } else {
            drawBar(list, from, to);
        }
        drawPart(list, "machines/eye", from, 0.28F);
        drawPart(list, "machines/eye", to, 0.28F);
    }

private:
    JointDef define(const JointEnds& ends) override {
        const Vec2 from = placeOf("from", ends.part);
        const Vec2 to = placeOf("to", ends.base);
        _length = given().has("length")
                      ? given().number("length")
                      : std::max(length(to - from), static_cast<float>(fields::minSize));
        b2DistanceJointDef def = b2DefaultDistanceJointDef();
        ends.anchor(def, to, from);
        def.length = _length;
        def.hertz = given().number("hertz");
        def.dampingRatio = given().number("damping");
        def.enableSpring = def.hertz > 0;
        return def;
    }

    RotatedRectF rectFor(const Link& link) const override {
        return rectBetween(link.partAnchor(), link.baseAnchor(), 0.3F);
    }

    float measureLoad(const Link& link, float /*dt*/) override {
        creakOnTurning(link);
        return link.force();
    }

    float _length;
};

RenderableObject& createRod(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Rod>(object);
}

} // namespace

const EntityType& rodType() {
    static const EntityType type{
        {.type = "Rod",
         .help = "Keeps two points at one distance, and swivels at both.",
         .fields = fields::table(
             {jointFields::ends(), jointFields::span(),
              jointFields::spring(
                  0, 0, "Makes it a coil spring that bounces this many times a second.")}),
         .check = jointFields::check,
         .synonyms = "distance distancejoint strut bar coil",
         .body = EntityBody::None},
        createRod,
        {.group = "Joints", .anchor = EditorHints::Anchor::Center}};
    return type;
}

} // namespace cogwick
