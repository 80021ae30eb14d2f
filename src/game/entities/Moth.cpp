#include "cogwick/game/CommonFields.h"
#include "cogwick/game/Enemy.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"
#include "game/art/Decor.h"
#include "game/objects/EnemyFields.h"
#include "game/objects/Vigil.h"

namespace cogwick {
namespace {

constexpr Vec2 mothSize{0.7F, 0.7F};

/// Drawn to the player's flame while it can see it, and otherwise back to its perch.
class Moth : public Enemy {
public:
    Moth(PlatformerGameScene& scene, const LevelObject& object)
        : Enemy(scene,
                {.rect = enemyRect(object, mothSize),
                 .filter = {CollisionCategory::Enemy},
                 .material = {.density = 1},
                 .gravityScale = 0,
                 .fixedRotation = true},
                object.integer("health")),
          _scale(enemyScale(object, mothSize)), _speed(object.number("speed")),
          _sight(object.number("sight")), _vigil(object) {
        addCapsule();
    }

    std::string_view type() const override { return "Moth"; }
    bool boundsFollowRect() const override { return true; }
    float facing() const override { return _facing; }

    // It never flies fast enough to need the base's sweep.
    void updatePhysicsControls(float /*dt*/) override {
        constexpr float acceleration = 9;    // m/s²: it overshoots, and so can be dodged
        constexpr float slowingDistance = 1; // m
        _chasing = !_vigil.holds(scene()) && seesPlayer();
        const Vec2 offset =
            (_chasing ? scene().player().position() : def().rect.center) - position();
        const Vec2 wanted = _chasing
                                ? normalized(offset) * _speed
                                : offset * (_speed / 2 / std::max(length(offset), slowingDistance));
        const Vec2 change = wanted - velocity();
        const Vec2 direction = normalized(change);
        move(direction, dot(wanted, direction), acceleration);
        if (std::abs(wanted.x) > 0.2F) {
            _facing = std::copysign(1.0F, wanted.x);
        }
    }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        const float beat = age() * (_chasing ? 30.0F : 16.0F);
        const Vec2 center = pose.center + Vec2{0, 0.06F * _scale.y * std::sin(beat / 4)};
        if (_chasing) {
            drawGlow(list, center, 1.1F * _scale.y, Color::rgb(0xFF4F6D).faded(0.45F));
        }
        list.add(Sprite{"entities/moth_body",
                        {center, scaled({0.8F, 0.7F}, _scale)},
                        woundTint(),
                        {_facing, 1}});
        list.add(Sprite{"entities/moth_wing",
                        {center + Vec2{0, 0.08F * _scale.y}, _scale * 1.2F,
                         _facing * 0.4F * (1 - std::cos(beat))},
                        woundTint(),
                        {_facing, 0.7F + 0.3F * std::cos(beat)}});
        drawWounds(list, pose);
    }

    void describe(StateVisitor& visitor) const override {
        Enemy::describe(visitor);
        visitor.flag("chasing", _chasing);
        _vigil.describe(visitor);
    }

private:
    bool seesPlayer() const {
        const Player& player = scene().player();
        const Vec2 offset = player.position() - position();
        // Or a large one would see no further than its own wings.
        const float growth = (std::max(obb().size.x, obb().size.y) - mothSize.x) / 2;
        return !player.freezed() && length(offset) <= _sight + growth &&
               !scene().raycast(position(), offset, length(offset), obstacles);
    }

    Vec2 _scale;
    float _speed;
    float _sight;
    Vigil _vigil;
    float _facing = -1;
    bool _chasing = false;
};

RenderableObject& createMoth(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Moth>(object);
}

} // namespace

const EntityType& mothType() {
    static const EntityType type{
        {.type = "Moth",
         .help = "A flying enemy, 0.7 by 0.7, that chases the player while nothing blocks its "
                 "view. A stomp or a "
                 "fireball defeats it.",
         .fields = fields::table(
             {{fields::position(), fields::enemySize(),
               fields::number("speed", 3.5, {0, 30}, "In m/s."), fields::enemyHealth(),
               fields::number("sight", 8, {0, 200}, "In m."), fields::enemyWaits()}}),
         .synonyms = "enemy enemies monster mob foe bat bird fly flyer flyingenemy",
         .footDepth = fields::floats},
        createMoth,
        {.group = "Dangers"}};
    return type;
}

} // namespace cogwick
