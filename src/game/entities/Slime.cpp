#include "cogwick/game/CommonFields.h"
#include "cogwick/game/Enemy.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "game/art/Theme.h"
#include "game/objects/EnemyFields.h"
#include "game/objects/Patrol.h"
#include "game/objects/Vigil.h"

namespace cogwick {
namespace {

constexpr Vec2 slimeSize{1.1F, 0.8F};
constexpr Vec2 slimeHull{0.8F, 0.8F}; // Its skirts are only a picture, which is kind to the player.

/// Patrols, and turns at walls and ledges.
class Slime : public Enemy {
public:
    Slime(PlatformerGameScene& scene, const LevelObject& object)
        : Enemy(scene,
                {.rect = enemyRect(object, slimeSize),
                 .filter = {CollisionCategory::Enemy},
                 .material = {.density = 1},
                 .fixedRotation = true},
                object.integer("health")),
          _speed(object.number("speed")), _patrol(scene, *this, object, slimeSize), _vigil(object) {
        addCapsule(scaled(slimeHull, enemyScale(object, slimeSize)));
    }

    std::string_view type() const override { return "Slime"; }
    bool boundsFollowRect() const override { return true; }
    float facing() const override { return _patrol.direction(); }

    void updatePhysicsControls(float dt) override {
        Enemy::updatePhysicsControls(dt);
        _patrol.walk(_vigil.holds(scene()) ? 0 : _speed);
    }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        const float time = age() + static_cast<float>(id());
        const float wobble = 0.07F * std::sin(8 * time);
        const Vec2 center = pose.center - Vec2{0, wobble * obb().size.y / 2};
        const Theme& theme = Theme::of(scene().level());
        list.add(Sprite{std::fmod(time, 2.9F) > 2.75F ? theme.slimeBlinking : theme.slime,
                        {center, obb().size},
                        woundTint(),
                        {facing() * (1 + wobble), 1 - wobble}});
        drawWounds(list, pose);
    }

    void describe(StateVisitor& visitor) const override {
        Enemy::describe(visitor);
        visitor.number("direction", facing());
        _vigil.describe(visitor);
    }

private:
    float _speed;
    Patrol _patrol;
    Vigil _vigil;
};

RenderableObject& createSlime(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Slime>(object);
}

} // namespace

const EntityType& slimeType() {
    static const EntityType type{
        {.type = "Slime",
         .help = "An enemy, 1.1 by 0.8, that patrols and turns at walls and ledges. A stomp or a "
                 "fireball "
                 "defeats it.",
         .fields =
             fields::table({{fields::position(), fields::enemySize(),
                             fields::number("speed", 2, {0, 20}, "In m/s."), fields::enemyHealth(),
                             fields::patrolFacing(), fields::enemyWaits()}}),
         .synonyms = "enemy enemies monster mob foe blob walker",
         .footDepth =
             [](const LevelObject& object) { return enemyRect(object, slimeSize).size.y / 2; }},
        createSlime,
        {.group = "Dangers", .droppedBy = EditorHints::Click::Right}};
    return type;
}

} // namespace cogwick
