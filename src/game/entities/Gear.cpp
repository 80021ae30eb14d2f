#include "cogwick/game/CommonFields.h"
#include "cogwick/game/KinematicObject.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Wiring.h"
#include "game/art/Decor.h"

#include <algorithm>

namespace cogwick {
namespace {

struct GearShape {
    float radius;
    int teeth;
    Vec2 toothSize; ///< Along the rim, and out from it.
};

/// One body with many shapes: a disc and its teeth.
class Gear : public KinematicObject, public WireTarget {
public:
    Gear(PlatformerGameScene& scene, const RigidDef& def, const GearShape& shape,
         float radiansPerSecond)
        : KinematicObject(scene, def), _shape(shape), _spin(radiansPerSecond) {
        addCircle(shape.radius);
        for (int i = 0; i < shape.teeth; ++i) {
            addBox(tooth(i));
        }
        setSpin(radiansPerSecond);
    }

    std::string_view type() const override { return "Gear"; }
    bool boundsFollowRect() const override { return true; }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        for (int i = 0; i < _shape.teeth; ++i) {
            const RotatedRectF local = tooth(i);
            list.add(Sprite{"entities/gear_tooth",
                            {pose.toWorld(local.center), local.size, pose.angle + local.angle}});
        }
        list.add(attached("entities/gear_disc", pose, {}, Vec2{2, 2} * _shape.radius));
    }

private:
    void powerChanged() override { setSpin(_spin * drive()); }

    RotatedRectF tooth(int index) const {
        // Its root reaches into the disc, so that no notch is left under its corners.
        const float halfWidth = std::min(_shape.toothSize.x / 2, _shape.radius);
        const float root = std::sqrt(_shape.radius * _shape.radius - halfWidth * halfWidth);
        const float tip = _shape.radius + _shape.toothSize.y;
        const float angle = 2 * pi * static_cast<float>(index) / static_cast<float>(_shape.teeth);
        return {rotated({0, (root + tip) / 2}, angle), {_shape.toothSize.x, tip - root}, angle};
    }

    GearShape _shape;
    float _spin;
};

Vec2 toothSizeOf(const LevelObject& gear) {
    const float pitch =
        2 * pi * gear.number("radius") / static_cast<float>(std::max(gear.integer("teeth"), 12));
    const auto usable = [](float size) {
        return std::max(size, static_cast<float>(fields::minSize));
    };
    return gear.has("toothSize") ? gear.pair("toothSize")
                                 : Vec2{usable(0.45F * pitch), usable(0.28F * pitch)};
}

RenderableObject& createGear(PlatformerGameScene& scene, const LevelObject& object) {
    const GearShape shape{object.number("radius"), object.integer("teeth"), toothSizeOf(object)};
    RigidDef def = fields::rigidDef(object, CollisionCategory::Kinematic);
    def.rect.size += Vec2{2, 2} * (shape.teeth > 0 ? shape.toothSize.y : 0);
    return scene.add<Gear>(def, shape, toRadians(object.number("speed")));
}

} // namespace

const EntityType& gearType() {
    static const EntityType type{
        {.type = "Gear",
         .help = "A turning wheel that carries what stands on it.",
         .fields = fields::table(
             {{fields::position(),
               fields::radius(2, "Of the disc, without the teeth."),
               fields::angle(),
               {.key = "teeth",
                .kind = FieldKind::Count,
                .fallback = 12.0,
                .range = {0, 256},
                .help = "How many."},
               {.key = "toothSize",
                .kind = FieldKind::Size,
                .range = {fields::minSize, 200},
                .help = "Along the rim, and out from it. By default in proportion.",
                .usual = [](const LevelObject& gear) -> FieldValue { return toothSizeOf(gear); }},
               {.key = "speed",
                .fallback = -30.0,
                .range = {-1080, 1080},
                .help = "Degrees a second, counter-clockwise.",
                .frame = FieldFrame::Handed}},
              fields::solid(Substance::Metal)}),
         .synonyms = "cog cogwheel",
         .body = EntityBody::Fixed,
         .takesWires = fields::always,
         .footDepth = fields::floats},
        createGear,
        {.group = "Machines", .anchor = EditorHints::Anchor::Center}};
    return type;
}

} // namespace cogwick
