#include "cogwick/game/PlatformerGameScene.h"
#include "game/joints/JointFields.h"
#include "game/joints/PinJoint.h"
#include "game/joints/Springs.h"

namespace cogwick {
namespace {

/// Box2D measures a hinge's angle within half a turn either way.
constexpr float widestLimit = 178; // degrees

/// What to take from both limits to bring them within that.
float middleOf(Vec2 limits) {
    return std::max(-limits.x, limits.y) > widestLimit ? (limits.x + limits.y) / 2 : 0;
}

class Hinge : public PinJoint {
public:
    using PinJoint::PinJoint;

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        if (hasMotor()) {
            drawPart(list, "machines/motor", pose.center, 0.8F, baseAngle());
        }
        drawArms(list, pose);
        drawPart(list, "machines/pin", pose.center, 0.36F, pose.angle);
    }

private:
    JointDef define(const JointEnds& ends) override {
        b2RevoluteJointDef def = b2DefaultRevoluteJointDef();
        const float scale = hingeSpringScale(ends, pin(ends, def));
        def.enableMotor = hasMotor();
        def.enableSpring = given().number("hertz") > 0;
        def.hertz = given().number("hertz") * scale;
        def.dampingRatio = given().number("damping") * scale;
        if (given().has("limits")) {
            const Vec2 limits = given().pair("limits");
            def.enableLimit = true;
            def.referenceAngle =
                std::remainder(def.referenceAngle + toRadians(middleOf(limits)), 2 * pi);
            def.lowerAngle = toRadians(limits.x - middleOf(limits));
            def.upperAngle = toRadians(limits.y - middleOf(limits));
        }
        return def;
    }

    float measureLoad(const Link& link, float /*dt*/) override {
        creakOnTurning(link);
        return link.force();
    }
};

std::optional<FieldFault> checkHinge(const LevelObject& object) {
    const Vec2 limits = object.has("limits") ? object.pair("limits") : Vec2{};
    if (limits.y - limits.x > 2 * widestLimit) {
        return FieldFault{"limits",
                          "may be at most 356 degrees apart; leave them out for a full turn"};
    }
    if (middleOf(limits) != 0 && object.number("hertz") > 0) {
        return FieldFault{"limits", "must be within ±178 degrees on a hinge with a spring"};
    }
    return jointFields::check(object);
}

RenderableObject& createHinge(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Hinge>(object);
}

} // namespace

const EntityType& hingeType() {
    static const EntityType type{
        {.type = "Hinge",
         .help = "A pin about which `a` turns.",
         .fields = fields::table(
             {jointFields::ends(),
              {jointFields::position(),
               jointFields::limits(
                   {-356, 356}, "[low, high], in degrees counter-clockwise from where it starts.",
                   FieldFrame::Handed)},
              Motor::turningFields(),
              jointFields::spring(0, 0,
                                  "Gives it a spring that swings it this many times a second about "
                                  "where it starts.")}),
         .check = checkHinge,
         .synonyms = "joint revolute revolutejoint pin pivot axle motor",
         .body = EntityBody::None,
         .takesWires = Motor::isIn},
        createHinge,
        {.group = "Joints", .anchor = EditorHints::Anchor::Center}};
    return type;
}

} // namespace cogwick
