#include "cogwick/game/PlatformerGameScene.h"
#include "game/art/Decor.h"
#include "game/art/MachineArt.h"
#include "game/joints/Joint.h"
#include "game/joints/JointFields.h"
#include "game/joints/Springs.h"

namespace cogwick {
namespace {

constexpr Vec2 carriageSize{0.56F, 0.4F};

/// Its rectangle reaches along the axis from where the carriage started to where it is.
class Slider : public Joint {
public:
    Slider(PlatformerGameScene& scene, const LevelObject& object)
        : Joint(scene, object), _rail(object.has("limits") ? object.pair("limits") : Vec2{-1, 1}) {
        setLayer(layers::machinery);
    }

    RectF drawBounds() const override {
        return rect().bounds().grown(2 + std::max(-_rail.x, _rail.y) + length(_arm));
    }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        constexpr float coilRoom = 0.6F; // m
        const float travel = std::copysign(std::max(pose.size.x - carriageSize.x, 0.0F), _travel);
        const auto along = [&](float distance) { return pose.toWorld({distance - travel / 2, 0}); };
        const bool isSprung = given().number("hertz") > 0;
        const float low = _rail.x - carriageSize.x / 2 - (isSprung ? coilRoom : 0);
        const float high = _rail.y + carriageSize.x / 2;

        drawTiled(list, "machines/rail", {along((low + high) / 2), {high - low, 0.2F}, pose.angle},
                  {0.5F, 0.2F});
        if (isSprung) {
            drawCoil(list, along(low), along(travel), -low);
        }
        for (const float end : {low, high}) {
            list.add(Sprite{"machines/rail_stop", {along(end), {0.16F, 0.4F}, pose.angle}});
        }
        if (hasMotor()) {
            drawPart(list, "machines/motor", along(high + 0.3F), 0.7F,
                     std::fmod(-3 * travel, 2 * pi));
        }
        drawBar(list, along(travel), along(travel) + rotated(_arm, pose.angle));
        list.add(Sprite{"machines/carriage", {along(travel), carriageSize, pose.angle}});
    }

private:
    JointDef define(const JointEnds& ends) override {
        const Vec2 point = placeOf("position", ends.part);
        const Vec2 axis = normalized(given().pair("axis"));
        ends.addInertiaOfArms(point, point); // The scale depends on it.
        const float scale = sliderSpringScale(ends, point, axis);
        b2PrismaticJointDef def = b2DefaultPrismaticJointDef();
        ends.anchor(def, point, point);
        def.localAxisA = toB2(rotated(axis, -ends.basePose().angle));
        def.referenceAngle = std::remainder(ends.partPose().angle - ends.basePose().angle, 2 * pi);
        def.enableMotor = hasMotor();
        def.enableSpring = given().number("hertz") > 0;
        def.hertz = given().number("hertz") * scale;
        def.dampingRatio = given().number("damping") * scale;
        def.enableLimit = given().has("limits");
        def.lowerTranslation = _rail.x;
        def.upperTranslation = _rail.y;

        const float radiansASecond = 2 * pi * given().number("hertz");
        _stiffness = reducedMass(ends) * radiansASecond * radiansASecond;
        _arm = rotated(armTo(ends.part, point), ends.partPose().angle - angleOf(axis));
        return def;
    }

    RotatedRectF rectFor(const Link& link) const override {
        const float travel = dot(link.partAnchor() - link.baseAnchor(), link.axis());
        return {link.baseAnchor() + link.axis() * (travel / 2),
                carriageSize + Vec2{std::abs(travel), 0}, angleOf(link.axis())};
    }

    float measureLoad(const Link& link, float /*dt*/) override {
        creakOnTurning(link);
        _travel = dot(link.partAnchor() - link.baseAnchor(), link.axis());
        if (!given().has("limits")) { // The rail is as long as it has needed to be.
            _rail = {std::min(_rail.x, _travel), std::max(_rail.y, _travel)};
        }
        // Box2D's force leaves out the spring's.
        return length({link.force(), _stiffness * _travel});
    }

    Vec2 _rail; ///< Its two ends, in m along the axis.
    Vec2 _arm;
    float _travel = 0;
    float _stiffness = 0; ///< N/m
};

RenderableObject& createSlider(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Slider>(object);
}

} // namespace

const EntityType& sliderType() {
    static const EntityType type{
        {.type = "Slider",
         .help = "A rail along which `a` slides without turning.",
         .fields = fields::table(
             {jointFields::ends(),
              {jointFields::position(),
               jointFields::axis({1, 0}, "The way that counts as forward."),
               jointFields::limits({-1000, 1000},
                                   "[low, high], in m along the axis from where it starts.")},
              Motor::slidingFields(),
              jointFields::spring(0, 0,
                                  "Gives it a spring that bounces it this many times a second "
                                  "about where it starts.")}),
         .check = jointFields::check,
         .synonyms = "prismatic prismaticjoint piston rail",
         .body = EntityBody::None,
         .takesWires = Motor::isIn},
        createSlider,
        {.group = "Joints", .anchor = EditorHints::Anchor::Center}};
    return type;
}

} // namespace cogwick
