#include "cogwick/game/PlatformerGameScene.h"
#include "game/art/MachineArt.h"
#include "game/joints/Joint.h"
#include "game/joints/JointFields.h"
#include "physics/WorldQueries.h"

namespace cogwick {
namespace {

/// It dresses a round `a` as a cart's wheel.
class Wheel : public Joint {
public:
    using Joint::Joint;

    RectF drawBounds() const override {
        return rect().bounds().grown(1 + _diameter + length(_strut));
    }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        if (const Link* held = link(); held != nullptr && _strut != Vec2{}) {
            const Vec2 compression = held->baseAnchor() - held->partAnchor();
            drawCoil(list, pose.center,
                     pose.center + compression + rotated(_strut, held->ends().basePose().angle),
                     length(_strut));
        }
        if (_diameter > 0) {
            drawPart(list, "machines/wheel", pose.center, _diameter, pose.angle);
        }
        if (hasMotor()) {
            drawPart(list, "machines/motor", pose.center, 0.45F, pose.angle);
        }
        drawPart(list, "machines/pin", pose.center, 0.24F, pose.angle);
    }

private:
    JointDef define(const JointEnds& ends) override {
        constexpr float offCentre = 0.05F; // m
        const Vec2 point = placeOf("position", ends.part);
        const Vec2 limits = given().has("limits") ? given().pair("limits") : Vec2{};
        b2WheelJointDef def = b2DefaultWheelJointDef();
        ends.anchor(def, point, point);
        def.localAxisA = toB2(rotated(normalized(given().pair("axis")), -ends.basePose().angle));
        def.enableMotor = hasMotor();
        def.hertz = given().number("hertz");
        def.dampingRatio = given().number("damping");
        def.enableSpring = def.hertz > 0;
        def.enableLimit = given().has("limits") || !def.enableSpring;
        def.lowerTranslation = limits.x;
        def.upperTranslation = limits.y;

        const std::vector<b2ShapeId> shapes = shapesOf(ends.part->bodyId());
        const bool isRound = shapes.size() == 1 &&
                             b2Shape_GetType(shapes.front()) == b2_circleShape &&
                             length(point - ends.part->position()) < offCentre;
        _diameter = isRound ? ends.part->obb().size.x : 0;
        _strut = armTo(ends.base, point);
        return def;
    }

    RotatedRectF rectFor(const Link& link) const override {
        return {link.partAnchor(), {0.4F, 0.4F}, link.ends().partPose().angle};
    }

    float _diameter = 1; ///< Zero if `a` isn't round.
    Vec2 _strut;         ///< From the axle to the chassis, in the chassis's frame.
};

RenderableObject& createWheel(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Wheel>(object);
}

} // namespace

const EntityType& wheelType() {
    static const EntityType type{
        {.type = "Wheel",
         .help = "An axle on a spring. `a` is the wheel, usually a Ball, and `b` the chassis.",
         .fields = fields::table(
             {jointFields::ends("The wheel."),
              {jointFields::position(), jointFields::axis({0, 1}, "Along which the spring gives."),
               jointFields::limits({-1000, 1000},
                                   "[low, high] for the spring's travel, in m along the axis.")},
              Motor::turningFields(),
              jointFields::spring(
                  8, 0.7,
                  "How often the wheel alone would bounce, so a light wheel under a heavy chassis "
                  "needs more. 0 is no spring: it is rigid, or free within `limits`.")}),
         .check = jointFields::check,
         .synonyms = "wheeljoint suspension",
         .body = EntityBody::None,
         .takesWires = Motor::isIn},
        createWheel,
        {.group = "Joints", .anchor = EditorHints::Anchor::Center}};
    return type;
}

} // namespace cogwick
