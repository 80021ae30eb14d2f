#include "cogwick/game/CommonFields.h"
#include "cogwick/game/Enemy.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "game/art/Theme.h"
#include "game/queries/Nearby.h"

#include <algorithm>

namespace cogwick {
namespace {

constexpr Vec2 slimeSize{1.1F, 0.8F};

/// Patrols, and turns at walls and ledges.
class Slime : public Enemy {
public:
    Slime(PlatformerGameScene& scene, const RigidDef& def, float speed, float direction)
        : Enemy(scene, def), _speed(speed), _direction(direction) {
        addCircle(slimeSize.y / 2); // Its skirts are only a picture, which is kind to the player.
    }

    std::string_view type() const override { return "Slime"; }
    bool boundsFollowRect() const override { return true; }
    float facing() const override { return _direction; }

    void updatePhysicsControls(float dt) override {
        constexpr float acceleration = 40; // m/s²
        Enemy::updatePhysicsControls(dt);
        const std::optional<Manifold> ground = touchedGround();
        if (!ground) {
            return;
        }
        bool blocked = isBlocked(_direction);
        if (blocked && !isBlocked(-_direction)) {
            _direction = -_direction;
            blocked = false;
        }
        const Vec2 along = turnedLeft(ground->normal);
        const Vec2 groundVelocity =
            fromB2(b2Body_GetWorldPointVelocity(ground->other->bodyId(), toB2(ground->point)));
        const float carried = dot(groundVelocity, along) + ground->other->def().surfaceSpeed;
        move(along, carried + (blocked ? 0 : _direction * _speed), acceleration);
    }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        const float time = age() + static_cast<float>(id());
        const float wobble = 0.07F * std::sin(8 * time);
        const Vec2 center = pose.center - Vec2{0, wobble * slimeSize.y / 2};
        const Theme& theme = Theme::of(scene().level());
        list.add(Sprite{std::fmod(time, 2.9F) > 2.75F ? theme.slimeBlinking : theme.slime,
                        {center, slimeSize},
                        {},
                        {_direction * (1 + wobble), 1 - wobble}});
    }

    void describe(StateVisitor& visitor) const override {
        Enemy::describe(visitor);
        visitor.number("direction", _direction);
    }

private:
    bool isBlocked(float direction) const {
        constexpr float lookAhead = 0.3F;    // m
        constexpr float deepestStep = 0.45F; // m
        const bool wall =
            touchedShapes().size() > 1 &&
            std::ranges::any_of(manifoldsOf(*this), [&](const Manifold& manifold) {
                return manifold.normal.x * direction > 0.5F && !isWalkable(-manifold.normal);
            });
        const Vec2 nose = position() + Vec2{direction * lookAhead, 0};
        const std::optional<RaycastHit> floor =
            scene().raycast(nose, {0, -1}, slimeSize.y / 2 + deepestStep, obstacles);
        return wall || !floor || !isWalkable(floor->normal);
    }

    float _speed;
    float _direction;
};

RenderableObject& createSlime(PlatformerGameScene& scene, const LevelObject& object) {
    const RigidDef def{.rect = {object.pair("position"), slimeSize},
                       .filter = {CollisionCategory::Enemy},
                       .material = {.density = 1},
                       .fixedRotation = true};
    return scene.add<Slime>(def, object.number("speed"),
                            object.text("facing") == "left" ? -1.0F : 1.0F);
}

} // namespace

const EntityType& slimeType() {
    static const EntityType type{
        {.type = "Slime",
         .help = "An enemy, 1.1 by 0.8, that patrols and turns at walls and ledges. A stomp or a "
                 "fireball "
                 "defeats it.",
         .fields =
             fields::table({{fields::position(), fields::number("speed", 2, {0, 20}, "In m/s."),
                             fields::choice("facing", {"left", "right"}, "The way it sets off.")}}),
         .synonyms = "enemy enemies monster mob foe blob walker"},
        createSlime,
        {.group = "Dangers", .droppedBy = EditorHints::Click::Right}};
    return type;
}

} // namespace cogwick
