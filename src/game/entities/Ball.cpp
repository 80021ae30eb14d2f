#include "cogwick/game/CommonFields.h"
#include "cogwick/game/DynamicObject.h"
#include "cogwick/game/PlatformerGameScene.h"

namespace cogwick {
namespace {

class Ball : public DynamicObject {
public:
    Ball(PlatformerGameScene& scene, const RigidDef& def) : DynamicObject(scene, def) {
        addCircle(def.rect.size.x / 2);
    }

    std::string_view type() const override { return "Ball"; }
    bool boundsFollowRect() const override { return true; }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        constexpr std::array<std::pair<std::string_view, Color>, substanceNames.size()> looks{{
            {"entities/ball_plain", Color::rgb(0xB4A5BD)},
            {"entities/ball_plain", Color::rgb(0xDC9A60)},
            {"entities/ball_metal", {}},
            {"entities/ball_plain", Color::rgb(0xB8E6FA)},
            {"entities/ball", {}},
        }};
        const auto& [sprite, tint] = looks.at(static_cast<std::size_t>(def().material.substance));
        list.add(Sprite{sprite, pose, tint});
    }
};

RenderableObject& createBall(PlatformerGameScene& scene, const LevelObject& object) {
    RigidDef def = fields::rigidDef(object, CollisionCategory::Dynamic);
    if (!object.has("angularDamping")) {
        def.angularDamping = 0.3F; // Or it would roll for ever.
    }
    return scene.add<Ball>(def);
}

} // namespace

const EntityType& ballType() {
    static const EntityType type{
        {.type = "Ball",
         .help = "Rolls and bounces.",
         .fields = fields::table({{fields::position(), fields::radius(0.5, "In m.")},
                                  fields::solid(Substance::Rubber),
                                  fields::loose()}),
         .synonyms = "sphere circle boulder marble"},
        createBall,
        {.group = "Things"}};
    return type;
}

} // namespace cogwick
