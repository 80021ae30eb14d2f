#include "cogwick/game/CommonFields.h"
#include "cogwick/game/DynamicObject.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "game/art/Decor.h"
#include "game/joints/Linkage.h"

#include <fmt/format.h>

namespace cogwick {
namespace {

constexpr Vec2 standSize{1.2F, 1.2F};
constexpr float standDrop = 0.45F; // m, from the hinge to the centre of the stand

class SeeSaw : public DynamicObject {
public:
    SeeSaw(PlatformerGameScene& scene, const RigidDef& def, float limit)
        : DynamicObject(scene, def) {
        addBox({{}, def.rect.size});
        scene.linkage().hinge({nullptr, this}, position(), limit);
    }

    std::string_view type() const override { return "SeeSaw"; }
    bool boundsFollowRect() const override { return true; }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        list.add(Sprite{"entities/pivot", {pose.center - Vec2{0, standDrop}, standSize}});
        drawTiled(list, "entities/plank", pose, {2, pose.size.y});
        list.add(attached("entities/bolt", pose, {}, {0.4F, 0.4F}));
    }
};

std::optional<FieldFault> checkSeeSaw(const LevelObject& object) {
    if (std::abs(object.number("angle")) > object.number("limit")) {
        return FieldFault{"angle",
                          fmt::format("must be within its limit of {:g} degrees, found {:g}",
                                      object.number("limit"), object.number("angle"))};
    }
    return std::nullopt;
}

RenderableObject& createSeeSaw(PlatformerGameScene& scene, const LevelObject& object) {
    RigidDef def = fields::rigidDef(object, CollisionCategory::Dynamic);
    def.angularDamping = 2.5F; // Or on Box2D 2.4 it rebounds from the ground and tips back.
    return scene.add<SeeSaw>(def, toRadians(object.number("limit")));
}

} // namespace

const EntityType& seeSawType() {
    static const EntityType type{
        {.type = "SeeSaw",
         .help = "A plank hinged at its centre. Its stand, 1 m tall, is only a picture.",
         .fields = fields::table(
             {{fields::position(), fields::size({6, 0.3F}), fields::angle(),
               fields::number("limit", 25, {0, 85}, "Degrees that it can tip either way."),
               fields::number("mass", 4, {0.1, 10'000}, "In kg.")},
              fields::solid(Substance::Wood)}),
         .check = checkSeeSaw,
         .synonyms = "teeter teetertotter",
         .footDepth = [](const LevelObject&) { return standDrop + standSize.y / 2; }},
        createSeeSaw,
        {.group = "Things"}};
    return type;
}

} // namespace cogwick
