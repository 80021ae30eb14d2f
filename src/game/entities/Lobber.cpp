#include "cogwick/game/CommonFields.h"
#include "cogwick/game/Enemy.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"
#include "game/art/Decor.h"
#include "game/art/EnemyArt.h"
#include "game/objects/EnemyFields.h"
#include "game/objects/Patrol.h"
#include "game/queries/Nearby.h"

#include <algorithm>

namespace cogwick {
namespace {

constexpr Vec2 lobberSize{1.2F, 1.2F};
constexpr Vec2 lobberHull{1.1F, 1.2F};

// These are for one of the usual size.
constexpr float scoopReach = 1.6F;         // m from its centre to a thing's surface
constexpr float heaviestLoad = 3;          // kg
constexpr float widestLoad = 1.5F;         // m
constexpr Vec2 scoopAtRest{-0.62F, 0.72F}; // m from its centre, as it faces right
constexpr Vec2 scoopHolding{-0.35F, 0.85F};
constexpr Vec2 scoopWoundUp{-1.25F, 0.7F};
constexpr Vec2 scoopThrown{0.75F, 1.15F};

constexpr float longestLift = 1.5F;  // s
constexpr float lobWindUp = 0.8F;    // s
constexpr float lobRecovery = 1;     // s
constexpr float leastHarmfulLob = 4; // m/s

constexpr CategoryMask lobberWalls{CollisionCategory::Static, CollisionCategory::Kinematic};

constexpr Effect scoopEffect{.sound = "lobber_catch",
                             .bursts = {Burst{particles::scuff, 6, {3, 2}}}};
constexpr Effect lobWindUpEffect{.sound = "lobber_windup"};
constexpr Effect lobEffect{.sound = "lobber_throw",
                           .bursts = {Burst{particles::dust, 8, {3, 3}, {0, 2}}}};

/// Picks up loose things and throws them at the player. What it holds stays a real body, which it
/// carries by forces, and what it throws is left to gravity.
class Lobber : public Enemy {
public:
    Lobber(PlatformerGameScene& scene, const LevelObject& object)
        : Enemy(scene,
                {.rect = enemyRect(object, lobberSize),
                 .filter = {CollisionCategory::Enemy},
                 .material = {.density = 4},
                 .fixedRotation = true},
                object.integer("health")),
          _scale(enemyScale(object, lobberSize)), _speed(object.number("speed")),
          _sight(object.number("sight")), _patrol(scene, *this, object, lobberSize),
          _facing(_patrol.direction()), _scoop(sized(scoopAtRest)) {
        addCapsule(scaled(lobberHull, _scale));
    }

    std::string_view type() const override { return "Lobber"; }
    float facing() const override { return _facing; }

    void updatePhysicsControls(float dt) override {
        Enemy::updatePhysicsControls(dt);
        _patrol.walk(_state == State::Searching ? _speed : 0);
        if (DynamicObject* thing = load()) {
            carry(*thing);
        }
        const DynamicObject* flying = missile();
        _missileSpeed = flying != nullptr ? length(flying->velocity()) : 0;
    }

    void update(float dt) override {
        Enemy::update(dt);
        _inState += dt;
        watchMissile();
        if (_state == State::Searching) {
            _facing = _patrol.direction();
            search();
        } else if (_state == State::Recovering) {
            if (_inState >= lobRecovery) {
                enter(State::Searching);
            }
        } else if (DynamicObject* thing = load(); thing != nullptr && canKeep(*thing)) {
            handle(*thing);
        } else {
            letGo();
        }
        swingScoop(dt);
    }

    RectF drawBounds() const override {
        const DynamicObject* flying = missile();
        return flying != nullptr ? Enemy::drawBounds().united(flying->drawBounds())
                                 : Enemy::drawBounds();
    }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        const float strain = _state == State::WindingUp ? _inState / lobWindUp : 0;
        const float stride =
            _state == State::Searching ? age() * std::min(9 * _speed / _scale.x, 30.0F) : 0;
        const Figure figure{pose.center, _scale, _facing, woundTint()};
        drawDanger(list, strain > 0 ? load() : nullptr, strain);
        drawDanger(list, missile(), 1);
        drawArm(list, figure);
        drawFoot(list, figure, 0.24F, stride + pi);
        const Vec2 sway{0.025F * strain * std::sin(70 * age()),
                        0.05F - 0.07F * strain + 0.015F * std::sin(4 * age())};
        const float lean = 0.3F * strain + 0.04F * std::sin(stride);
        list.add(figure.part("entities/lobber_body", sway, {1.2F, 1.1F}, lean));
        list.add(figure.part(strain > 0 ? "entities/lobber_face_straining" : "entities/lobber_face",
                             sway, {1.2F, 1.1F}, lean));
        drawFoot(list, figure, -0.2F, stride);
        drawWounds(list, pose);
    }

    void describe(StateVisitor& visitor) const override {
        Enemy::describe(visitor);
        visitor.number("direction", _patrol.direction());
        visitor.number("facing", _facing);
        visitor.count("state", static_cast<std::int64_t>(_state));
        visitor.number("in state", _inState);
        visitor.count("load", static_cast<std::int64_t>(_load));
        visitor.count("missile", static_cast<std::int64_t>(_missile));
    }

private:
    enum class State : std::uint8_t { Searching, Lifting, Holding, WindingUp, Recovering };

    DynamicObject* load() const { return scene().find<DynamicObject>(_load); }
    DynamicObject* missile() const { return scene().find<DynamicObject>(_missile); }
    /// A place on one of the usual size that faces right, as it is on this one.
    Vec2 sized(Vec2 usual) const { return scaled({usual.x * _facing, usual.y}, _scale); }
    float reach() const { return scoopReach * std::max(_scale.x, _scale.y); }
    bool hasClearLineTo(Vec2 place) const {
        const Vec2 offset = place - position();
        return !scene().raycast(position(), offset, length(offset), lobberWalls);
    }

    void enter(State state) {
        _state = state;
        _inState = 0;
    }

    void search() {
        for (RigidObject* near :
             objectsWithin(scene(), position(), reach(), {CollisionCategory::Dynamic})) {
            if (auto* thing = dynamic_cast<DynamicObject*>(near);
                thing != nullptr && canTake(*thing)) {
                _load = thing->id();
                _facing = std::copysign(1.0F, thing->position().x - position().x);
                thing->setVelocity(velocity());
                scene().playEffect(scoopEffect, thing->position());
                return enter(State::Lifting);
            }
        }
    }

    bool canTake(const DynamicObject& thing) const {
        const Vec2 size = thing.obb().size;
        const bool isLight = thing.mass() <= heaviestLoad * _scale.x * _scale.y &&
                             std::max(size.x, size.y) <= widestLoad * _scale.x;
        const bool isUnderfoot = thing.position().y < position().y - obb().size.y / 2;
        return isLight && !isUnderfoot && canKeep(thing) && hasClearLineTo(thing.position()) &&
               !isHeldByAnother(thing);
    }

    /// What is beside the player is the player's to have.
    bool canKeep(const DynamicObject& thing) const {
        constexpr float playersReach = 1.1F; // m
        const float radius = length(thing.obb().size) / 2;
        return thing.isDynamic() && !thing.freezed() && !thing.def().tethered &&
               thing.id() != scene().player().heldObject() &&
               length(thing.position() - position()) < 1.5F * reach() + radius &&
               length(thing.position() - scene().player().position()) > playersReach + radius;
    }

    bool isHeldByAnother(const DynamicObject& thing) const {
        return std::ranges::any_of(
            objectsWithin(scene(), thing.position(), 2 * reach(), {CollisionCategory::Enemy}),
            [&](const RigidObject* enemy) {
                const auto* lobber = dynamic_cast<const Lobber*>(enemy);
                return lobber != nullptr && lobber->_load == thing.id();
            });
    }

    bool isOverhead(const DynamicObject& thing) const {
        return thing.position().y - position().y > (obb().size.y + thing.obb().size.y) / 2;
    }

    void carry(DynamicObject& thing) const {
        constexpr float eagerness = 12; // 1/s
        constexpr float grip = 120;     // m/s²
        const float strain = _state == State::WindingUp ? _inState / lobWindUp : 0;
        Vec2 place = position() + sized(lerp(scoopHolding, scoopWoundUp, strain)) +
                     Vec2{0, thing.obb().size.y / 2};
        if (_state == State::Lifting && !isOverhead(thing)) {
            place.x = thing.position().x; // Up first, or it would hit its own head.
        }
        const Vec2 wanted = velocity() + (place - thing.position()) * eagerness;
        thing.move({1, 0}, wanted.x, grip);
        thing.move({0, 1}, wanted.y, grip);
        if (!thing.def().fixedRotation) { // It comes to lie flat in the scoop.
            b2Body_SetAngularVelocity(thing.bodyId(),
                                      -eagerness * std::remainder(thing.obb().angle, pi));
        }
    }

    void handle(DynamicObject& thing) {
        constexpr float leastHold = 0.3F; // s
        if (_state == State::Lifting) {
            if (isOverhead(thing)) {
                enter(State::Holding);
            } else if (_inState > longestLift) {
                letGo();
            }
        } else if (_state == State::Holding) {
            if (_inState > leastHold && seesPlayer()) {
                _facing = std::copysign(1.0F, scene().player().position().x - position().x);
                scene().playEffect(lobWindUpEffect, position());
                enter(State::WindingUp);
            }
        } else if (_inState >= lobWindUp) {
            lob(thing);
        }
    }

    bool seesPlayer() const {
        const Player& player = scene().player();
        return !player.freezed() &&
               length(player.position() - position()) <= _sight + obb().size.x / 2 &&
               hasClearLineTo(player.position());
    }

    // In a time t a body moves by v·t + g·t²/2. So choose the time, and solve that for v.
    void lob(DynamicObject& thing) {
        constexpr float shortestFlight = 0.7F;  // s: time to step aside
        constexpr float longestFlight = 1.4F;   // s
        constexpr float flightPerMetre = 0.03F; // s/m
        const Vec2 offset = scene().player().position() - thing.position();
        const Vec2 gravity = scene().gravity() * thing.def().gravityScale;
        const float time =
            std::min(shortestFlight + flightPerMetre * length(offset), longestFlight);
        thing.setVelocity(offset / time - gravity * (time / 2));
        thing.markThrown();
        _missile = thing.id();
        scene().playEffect(lobEffect, thing.position());
        letGo();
    }

    void letGo() {
        _load = ObjectId::None;
        enter(State::Recovering);
    }

    /// It is dangerous until it first touches something, or is caught.
    void watchMissile() {
        const DynamicObject* flying = missile();
        if (flying == nullptr || _missile == scene().player().heldObject()) {
            _missile = ObjectId::None;
            return;
        }
        for (const b2ShapeId shape : flying->touchedShapes()) {
            if (&owning(shape) == &scene().player() && _missileSpeed > leastHarmfulLob) {
                _missile = ObjectId::None;
                return scene().player().killBy(flying); // At once, since a death ends that touch.
            }
        }
        if (!flying->touchedShapes().empty() || !flying->isThrown()) {
            _missile = ObjectId::None;
        }
    }

    /// The arm is only a picture, which follows the load.
    void swingScoop(float dt) {
        constexpr float swiftness = 30;        // 1/s
        constexpr float followThrough = 0.35F; // s
        const bool hasJustThrown = _state == State::Recovering && _inState < followThrough;
        Vec2 wanted = sized(hasJustThrown ? scoopThrown : scoopAtRest);
        if (const DynamicObject* thing = load()) {
            wanted = thing->position() - position() - Vec2{0, thing->obb().size.y / 2};
        }
        _scoop = lerp(_scoop, wanted, std::min(swiftness * dt, 1.0F));
    }

    void drawArm(DrawList& list, const Figure& figure) const {
        constexpr Vec2 shoulder{-0.35F, 0.1F};
        constexpr float bone = 0.42F; // m, which stretches when it must
        const Vec2 scoop{_scoop.x * _facing / _scale.x, _scoop.y / _scale.y};
        const Vec2 wrist = scoop - Vec2{0, 0.14F};
        const Vec2 half = (wrist - shoulder) / 2;
        const float bend = std::sqrt(std::max(bone * bone - dot(half, half), 0.0F));
        const Vec2 elbow = shoulder + half + turnedLeft(normalized(half)) * bend;
        for (const auto& [from, to] : {std::pair(shoulder, elbow), std::pair(elbow, wrist)}) {
            const Vec2 span = scaled(to - from, _scale);
            Sprite limb = figure.part("entities/lobber_arm", lerp(from, to, 0.5F), {0.56F, 0.2F},
                                      angleOf(span));
            limb.stretch.x *= length(span) / (bone * _scale.x);
            list.add(limb);
        }
        list.add(figure.part("entities/lobber_scoop", scoop, {0.8F, 0.4F}));
    }

    static void drawFoot(DrawList& list, const Figure& figure, float x, float stride) {
        const Vec2 step{-0.09F * std::cos(stride), 0.07F * std::max(std::sin(stride), 0.0F)};
        list.add(figure.part("entities/lobber_foot", Vec2{x, -0.48F} + step, {0.44F, 0.26F}));
    }

    /// By shape as well as colour.
    void drawDanger(DrawList& list, const DynamicObject* thing, float strength) const {
        if (thing != nullptr) {
            const Vec2 center = thing->drawnRect(scene().stepFraction()).center;
            const float width = length(thing->obb().size);
            drawGlow(list, center, width, dangerColor.faded(0.5F * strength));
            list.add(Sprite{"entities/lobber_danger",
                            {center, Vec2{1.4F, 1.4F} * width, std::fmod(5 * age(), 2 * pi)},
                            Color{}.faded(strength)});
        }
    }

    Vec2 _scale;
    float _speed;
    float _sight;
    Patrol _patrol;
    float _facing;
    Vec2 _scoop; ///< From its centre.
    State _state = State::Searching;
    float _inState = 0;
    ObjectId _load = ObjectId::None;
    ObjectId _missile = ObjectId::None;
    float _missileSpeed = 0; ///< Before the step, in which a hit would stop it.
};

RenderableObject& createLobber(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Lobber>(object);
}

} // namespace

const EntityType& lobberType() {
    static const EntityType type{
        {.type = "Lobber",
         .help = "An enemy, 1.2 by 1.2, that patrols, and catches or scoops up any loose thing of "
                 "up to 3 kg within 1.6 m. After winding up for 0.8 s it throws that at the "
                 "player, and it kills until it lands. A stomp or a fireball defeats it.",
         .fields = fields::table(
             {{fields::position(), fields::enemySize(),
               fields::number("speed", 1, {0, 20}, "Of its walk, in m/s. With 0 it stays put."),
               fields::enemyHealth(), fields::patrolFacing(),
               fields::number("sight", 12, {0, 200}, "How far it throws, in m.")}}),
         .synonyms = "thrower pitcher catcher",
         .footDepth =
             [](const LevelObject& object) { return enemyRect(object, lobberSize).size.y / 2; }},
        createLobber,
        {.group = "Dangers"}};
    return type;
}

} // namespace cogwick
