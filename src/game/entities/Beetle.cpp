#include "cogwick/game/CommonFields.h"
#include "cogwick/game/Enemy.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "game/art/EnemyArt.h"
#include "game/objects/EnemyFields.h"
#include "game/objects/Patrol.h"
#include "game/scene/Returns.h"

namespace cogwick {
namespace {

constexpr Vec2 beetleSize{1.2F, 0.8F};
constexpr Vec2 shellSize{1, 0.8F};     // Its head is only a picture, which is kind to the player.
constexpr float shellMass = 1;         // kg, at any size, so that it can always be carried
constexpr float shellFriction = 0.02F; // From a walking pace it slides about 6 m on stone.
constexpr float shellRestitution = 0.3F;
constexpr float leastShellHit = 4; // m/s: less than the player's walk, so a shove will do

constexpr Effect shellEffect{
    .sound = "shell",
    .bursts = {Burst{particles::scrap, 6, {5, 3}, {0, 5}}, Burst{particles::ring, 1}}};

/// An enemy that turns into a loose thing. It stays one body, which changes its category and its
/// surface, so all else treats the shell as it would a crate.
class Beetle : public Enemy {
public:
    Beetle(PlatformerGameScene& scene, const LevelObject& object)
        : Enemy(scene,
                {.rect = enemyRect(object, beetleSize),
                 .filter = {CollisionCategory::Enemy},
                 .material = {.substance = Substance::Metal},
                 .mass = shellMass,
                 .fixedRotation = true},
                object.integer("health")),
          _scale(enemyScale(object, beetleSize)), _speed(object.number("speed")),
          _patrol(scene, *this, object, beetleSize) {
        addCapsule(scaled(shellSize, _scale));
    }

    std::string_view type() const override { return "Beetle"; }
    bool boundsFollowRect() const override { return true; }
    float facing() const override { return _patrol.direction(); }

    void updatePhysicsControls(float dt) override {
        Enemy::updatePhysicsControls(dt);
        if (!_isShell) {
            _patrol.walk(_speed);
        }
    }

    void collision(const Collision& contact) override {
        if (!_isShell) {
            return Enemy::collision(contact);
        }
        DynamicObject::collision(contact); // NOLINT(bugprone-parent-virtual-call): it is harmless
        if (auto* enemy = dynamic_cast<Enemy*>(&contact.other); enemy != nullptr && contact.begin) {
            bowlInto(*enemy, contact);
        }
    }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        constexpr float tuckTime = 0.15F;  // s
        constexpr float legLength = 0.17F; // m that shows under the shell
        const float out = _isShell ? std::max(1 - (age() - _tuckedAt) / tuckTime, 0.0F) : 1;
        const float stride = age() * std::min(9 * _speed / _scale.x, 30.0F);
        const Figure figure{pose.center, _scale, facing(), woundTint()};
        if (out > 0) {
            drawLegs(list, figure, stride, out);
        }
        Sprite shell = figure.part("entities/beetle_shell", {-0.08F * out, legLength * out / 2},
                                   shellSize, 0.03F * out * std::sin(stride));
        shell.stretch.y = 1 - legLength * out / shellSize.y;
        list.add(shell);
        if (out > 0) {
            Sprite head = figure.part("entities/beetle_head", {0.42F, 0.03F}, {0.6F, 0.7F},
                                      0.06F * std::sin(stride / 2));
            head.stretch = head.stretch * out;
            list.add(head);
        }
        drawWounds(list, pose);
    }

    void describe(StateVisitor& visitor) const override {
        Enemy::describe(visitor);
        visitor.number("direction", facing());
        visitor.flag("shell", _isShell);
    }

private:
    void ranOutOfHealth() override {
        _isShell = true;
        _tuckedAt = age();
        scene().playEffect(shellEffect, position(), GameEvent::Kind::EnemyDefeated);
        // A new filter ends contacts, which must wait until this step's have all been told.
        scheduler().after(0, [this] {
            setFilter({CollisionCategory::Dynamic});
            setSurface(shellFriction, shellRestitution);
        });
    }

    void bowlInto(Enemy& enemy, const Collision& contact) {
        constexpr float speedKept = 0.85F;
        // Its own speed counts too, or a quick enemy would be hurt by a shell that lay still.
        const float speed =
            std::min(closingSpeed(contact), dot(velocityBeforeStep(), contact.normal));
        if (speed > leastShellHit) {
            enemy.takeHit();
        }
        // The solver has stopped it against something that is no longer there.
        if (scene().isBeingRemoved(enemy.id())) {
            setVelocity(velocityBeforeStep() * speedKept);
        }
    }

    /// `out` goes from 1 to 0 as they are drawn in.
    static void drawLegs(DrawList& list, const Figure& figure, float stride, float out) {
        for (const float leg : {-1.0F, 0.0F, 1.0F}) {
            const float swing = std::sin(stride + pi * leg);
            list.add(figure.part("entities/beetle_leg",
                                 {0.26F * leg - 0.06F + 0.05F * swing, -0.25F * out}, {0.2F, 0.32F},
                                 0.4F * swing));
        }
    }

    Vec2 _scale;
    float _speed;
    Patrol _patrol;
    bool _isShell = false;
    float _tuckedAt = 0;
};

RenderableObject& createBeetle(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Beetle>(object);
}

} // namespace

const EntityType& beetleType() {
    static const EntityType type{
        {.type = "Beetle",
         .help = "An enemy, 1.2 by 0.8, that patrols and turns at walls and ledges. A stomp or any "
                 "other hit knocks it into its shell: a harmless, slippery thing of 1 kg, which "
                 "hurts the enemies that it hits at over 4 m/s.",
         .fields = fields::table({{fields::position(), fields::enemySize(),
                                   fields::number("speed", 1.5, {0, 20}, "In m/s."),
                                   fields::enemyHealth(), fields::patrolFacing()},
                                  returnRows()}),
         .synonyms = "bug turtle shell snail",
         .footDepth =
             [](const LevelObject& object) { return enemyRect(object, beetleSize).size.y / 2; }},
        createBeetle,
        {.group = "Dangers"}};
    return type;
}

} // namespace cogwick
