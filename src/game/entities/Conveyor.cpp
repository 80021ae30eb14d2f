#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/StaticObject.h"
#include "game/art/Decor.h"

#include <algorithm>

namespace cogwick {
namespace {

/// The body stands still. Box2D's tangent speed makes friction drag things along it.
class Conveyor : public StaticObject {
public:
    using StaticObject::StaticObject;

    std::string_view type() const override { return "Conveyor"; }
    bool boundsFollowRect() const override { return true; }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        const float height = std::min(pose.size.y, pose.size.x / 2);
        const float speed = def().surfaceSpeed;
        const float end = (pose.size.x - height) / 2;
        drawTiled(list, "entities/belt", pose, {pose.size.y, pose.size.y});

        const float spacing = std::max(2 * height, pose.size.x / 200);
        const float shift = speed * age() - spacing * std::floor(speed * age() / spacing);
        for (int i = 0; shift + static_cast<float>(i) * spacing < 2 * end; ++i) {
            Sprite arrow = attached("entities/belt_arrow", pose,
                                    {shift + static_cast<float>(i) * spacing - end, 0},
                                    Vec2{0.5F, 0.5F} * height);
            arrow.stretch.x = std::copysign(1.0F, speed);
            list.add(arrow);
        }
        for (const float side : {-end, end}) {
            list.add(Sprite{"entities/belt_wheel",
                            {pose.toWorld({side, 0}),
                             {height, height},
                             std::fmod(-2 * speed * age() / height, 2 * pi)}});
        }
    }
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
         .fields = fields::table(
             {{fields::position(), fields::size({6, 0.5F}), fields::angle(),
               fields::number("speed", 3, {-50, 50}, "Of its top, in m/s to the right.")},
              fields::solid(Substance::Stone)}),
         .synonyms = "belt conveyorbelt treadmill"},
        createConveyor,
        {.group = "Machines"}};
    return type;
}

} // namespace cogwick
