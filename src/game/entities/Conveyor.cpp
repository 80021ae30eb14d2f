#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/StaticObject.h"
#include "cogwick/game/Wiring.h"
#include "game/art/Decor.h"
#include "game/queries/Nearby.h"

#include <algorithm>

namespace cogwick {
namespace {

/// The body stands still. Box2D's tangent speed makes friction drag things along it.
class Conveyor : public StaticObject, public WireTarget {
public:
    Conveyor(PlatformerGameScene& scene, const RigidDef& def)
        : StaticObject(scene, def), _fullSpeed(def.surfaceSpeed) {}

    std::string_view type() const override { return "Conveyor"; }
    bool boundsFollowRect() const override { return true; }

    void update(float dt) override {
        StaticObject::update(dt);
        _travel += def().surfaceSpeed * dt;
        if (!inputs().empty() && isPowered()) { // What came to rest while it stood may be asleep.
            for (const Manifold& manifold : manifoldsOf(*this)) {
                b2Body_SetAwake(manifold.other->bodyId(), true);
            }
        }
    }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        const float height = std::min(pose.size.y, pose.size.x / 2);

        const float end = (pose.size.x - height) / 2;
        drawTiled(list, "entities/belt", pose, {pose.size.y, pose.size.y});

        const float spacing = std::max(2 * height, pose.size.x / 200);
        const float shift = _travel - spacing * std::floor(_travel / spacing);
        for (int i = 0; shift + static_cast<float>(i) * spacing < 2 * end; ++i) {
            Sprite arrow = attached("entities/belt_arrow", pose,
                                    {shift + static_cast<float>(i) * spacing - end, 0},
                                    Vec2{0.5F, 0.5F} * height);
            arrow.stretch.x = std::copysign(1.0F, isPowered() ? def().surfaceSpeed : _fullSpeed);
            list.add(arrow);
        }
        for (const float side : {-end, end}) {
            list.add(Sprite{"entities/belt_wheel",
                            {pose.toWorld({side, 0}),
                             {height, height},
                             std::fmod(-2 * _travel / height, 2 * pi)}});
        }
    }

private:
    void powerChanged() override { setSurfaceSpeed(_fullSpeed * drive()); }

    float _fullSpeed;
    float _travel = 0; ///< m, for the picture.
};

RenderableObject& createConveyor(PlatformerGameScene& scene, const LevelObject& object) {
    RigidDef def = fields::rigidDef(object, CollisionCategory::Static);
    def.surfaceSpeed = object.number("speed");
    return scene.add<Conveyor>(def);
}

} // namespace

const EntityType& conveyorType() {
    static const EntityType type{
        {.type = "Conveyor",
         .help = "A belt that carries what lies on it.",
         .fields = fields::table({{fields::position(),
                                   fields::size({6, 0.5F}),
                                   fields::angle(),
                                   {.key = "speed",
                                    .fallback = 3.0,
                                    .range = {-50, 50},
                                    .help = "Of its top, in m/s to the right.",
                                    .frame = FieldFrame::Handed}},
                                  fields::solid(Substance::Stone)}),
         .synonyms = "belt conveyorbelt treadmill",
         .body = EntityBody::Fixed,
         .takesWires = fields::always},
        createConveyor,
        {.group = "Machines"}};
    return type;
}

} // namespace cogwick
