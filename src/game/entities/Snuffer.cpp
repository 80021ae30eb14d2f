#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"
#include "game/art/Decor.h"
#include "game/art/EnemyArt.h"
#include "game/objects/EnemyFields.h"
#include "game/wiring/Circuit.h"

#include <algorithm>

namespace cogwick {
namespace {

constexpr Vec2 snufferSize{3, 2.8F};
constexpr float slamGravity = 3;    // times the world's
constexpr float leastHarm = 40;     // kg·m/s, from a loose thing
constexpr float thrust = 60;        // m/s²
constexpr float leastHunt = 1.2F;   // s
constexpr float windUpTime = 0.8F;  // s
constexpr float longestSlam = 1.5F; // s
constexpr float restTime = 1.3F;    // s
constexpr float dazedTime = 2;      // s
constexpr float longestRise = 4;    // s

constexpr Effect windUpEffect{.sound = "boss_windup"};
constexpr Effect slamEffect{.sound = "boss_slam",
                            .bursts = {Burst{particles::dust, 24, {16, 1.5F}, {0, 1}},
                                       Burst{particles::ember, 12, {14, 3}, {0, 3}}},
                            .shake = 0.8F};

/// The boss. It is only a heavy body with a propeller, so its slam works every toy, and the toys
/// are what beat it.
class Snuffer : public DynamicObject, public WireSource, public PredatesWires {
public:
    Snuffer(PlatformerGameScene& scene, const LevelObject& object)
        : DynamicObject(scene, {.rect = enemyRect(object, snufferSize),
                                .filter = {CollisionCategory::Dynamic}, // So it can be stood on.
                                .material = materialOf(Substance::Metal),
                                .fixedRotation = true,
                                .canSleep = false,
                                .tethered = true}),
          _scale(enemyScale(object, snufferSize)), _range(object.number("range")),
          _speed(object.number("speed")), _fullHealth(object.integer("health")),
          _health(_fullHealth) {
        addBox({sized({0, -0.95F}), sized({2.8F, 0.9F})});
        addBox({{0, 0}, sized({2.1F, 1})});
        addBox({sized({0, 0.95F}), sized({1.3F, 0.9F})});
        setLayer(layers::actors - 1);
    }

    std::string_view type() const override { return "Snuffer"; }

    void updatePhysicsControls(float dt) override {
        DynamicObject::updatePhysicsControls(dt);
        const bool flies =
            _state == State::Hunting || _state == State::WindingUp || _state == State::Rising;
        b2Body_SetGravityScale(bodyId(), flies ? 0 : _state == State::Slamming ? slamGravity : 1);
        if (_state == State::Hunting) {
            flyTo({noticesPlayer() ? preyX() : home().x, home().y});
        } else if (flies) {
            flyTo({position().x, home().y + (_state == State::WindingUp ? 0.6F : 0)});
        }
    }

    void collision(const Collision& contact) override {
        DynamicObject::collision(contact);
        const auto* loose = dynamic_cast<const DynamicObject*>(&contact.other);
        const bool isBeneath = contact.normal.y < -0.5F;
        if (!contact.begin || _state == State::Beaten) {
            return;
        }
        if (loose == &scene().player()) {
            if (isBeneath) {
                scene().player().kill();
            }
        } else if (loose != nullptr &&
                   -dot(loose->velocityBeforeStep(), contact.normal) * loose->mass() > leastHarm) {
            hurt();
        } else if (isBeneath && _state == State::Slamming) {
            scene().playEffect(slamEffect, position() - Vec2{0, obb().size.y / 2},
                               GameEvent::Kind::BossSlammed);
            enter(State::Resting);
        }
    }

    bool sense(float /*dt*/) override { return _state == State::Beaten; }

    void hitByBlast() override {
        if (isDynamic()) {
            hurt();
        }
    }

    void update(float dt) override {
        DynamicObject::update(dt);
        _inState += dt;
        switch (_state) {
        case State::Hunting:
            if (_inState > leastHunt && noticesPlayer() &&
                std::abs(preyX() - position().x) < 0.4F) {
                scene().playEffect(windUpEffect, position(), GameEvent::Kind::BossWoundUp);
                enter(State::WindingUp);
            }
            break;
        case State::WindingUp:
            enterAfter(windUpTime, State::Slamming);
            break;
        case State::Slamming:
            enterAfter(longestSlam, State::Rising);
            break;
        case State::Resting:
            enterAfter(restTime, State::Rising);
            break;
        case State::Dazed:
            enterAfter(dazedTime, State::Rising);
            break;
        case State::Rising:
            enterAfter(position().y > home().y - 0.3F ? 0 : longestRise, State::Hunting);
            break;
        case State::Beaten:
            scene().circuit().senseAgain(id()); // A blast may have beaten it in this very phase.
            break;
        }
    }

    RectF drawBounds() const override { return DynamicObject::drawBounds().grown(warningReach()); }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        const bool isAngry = _state == State::WindingUp || _state == State::Slamming;
        const bool isOut = _state == State::Dazed || _state == State::Beaten;
        RotatedRectF body = pose;
        if (_state == State::WindingUp) {
            drawWarning(list, pose.center - Vec2{0, obb().size.y / 2});
            body.center.x += 0.08F * std::sin(80 * age());
        }
        Sprite rotor =
            attached("entities/snuffer_rotor", body, sized({0, 1.63F}), sized({2.6F, 0.5F}));
        rotor.stretch.x = isOut ? 1 : 0.15F + 0.85F * std::abs(std::cos(19 * age()));
        list.add(rotor);
        const bool flashes =
            _state == State::Dazed && std::fmod(_inState, 0.2F) < 0.1F && _inState < 1;
        list.add(Sprite{"entities/snuffer", body, flashes ? Color::rgb(0xFF9A70) : Color{}});
        if (_health < _fullHealth) {
            list.add(Sprite{_health > 1 ? "entities/snuffer_crack_0" : "entities/snuffer_crack_1",
                            body});
        }
        list.add(attached(isOut     ? "entities/snuffer_eyes_dazed"
                          : isAngry ? "entities/snuffer_eyes_angry"
                                    : "entities/snuffer_eyes",
                          body, sized({0, -0.1F}), sized({1.5F, 0.6F})));
        drawHealth(list, pose.center + sized({0, 2.25F}), _health, _fullHealth);
    }

    void describe(StateVisitor& visitor) const override {
        DynamicObject::describe(visitor);
        visitor.count("state", static_cast<std::int64_t>(_state));
        visitor.number("in state", _inState);
        visitor.count("health", _health);
    }

private:
    enum class State : std::uint8_t {
        Hunting,
        WindingUp,
        Slamming,
        Resting,
        Dazed,
        Rising,
        Beaten
    };

    /// A place or a size on one of the usual size, as it is on this one.
    Vec2 sized(Vec2 usual) const { return scaled(usual, _scale); }
    /// How far below itself it notices the player. A small one still has to see the floor.
    float warningReach() const {
        constexpr float usualReach = 16; // m
        return usualReach * std::max(_scale.y, 1.0F);
    }
    Vec2 home() const { return def().rect.center; }
    float preyX() const {
        return std::clamp(scene().player().position().x, home().x - _range, home().x + _range);
    }
    bool noticesPlayer() const {
        const Vec2 offset = scene().player().position() - home();
        return !scene().player().freezed() && std::abs(offset.x) < _range + obb().size.x &&
               offset.y < 0 && offset.y > -warningReach();
    }

    void flyTo(Vec2 target) {
        constexpr float eagerness = 5; // 1/s
        constexpr float fasterPerWound = 0.2F;
        const float speed =
            _speed * (1 + fasterPerWound * static_cast<float>(_fullHealth - _health));
        const Vec2 wanted = (target - position()) * eagerness;
        move({1, 0}, std::clamp(wanted.x, -speed, speed), thrust);
        move({0, 1}, std::clamp(wanted.y, -speed, speed), thrust);
    }

    void enter(State state) {
        _state = state;
        _inState = 0;
    }
    void enterAfter(float seconds, State state) {
        if (_inState >= seconds) {
            enter(state);
        }
    }

    void hurt() {
        if (_state == State::Dazed || _state == State::Beaten) {
            return;
        }
        if (--_health > 0) {
            enter(State::Dazed);
            scene().playEffect(bossWoundEffect, position(), GameEvent::Kind::BossHurt);
        } else {
            enter(State::Beaten);
            scene().playEffect(bossBeatenEffect, position(), GameEvent::Kind::BossDefeated);
        }
    }

    /// It must stay, to keep its wires on.
    void leftTheWorld() override {
        setKinematic(true);
        setVelocity({});
    }

    void drawWarning(DrawList& list, Vec2 rim) const {
        const std::optional<RaycastHit> floor =
            scene().raycast(rim, {0, -1}, warningReach(), {CollisionCategory::Static});
        const float depth = floor ? floor->distance : warningReach();
        const Vec2 corner = sized({1.4F, 0.2F});
        list.add(Panel{{rim - Vec2{corner.x, depth}, rim + corner},
                       dangerColor.faded(0.1F + 0.25F * _inState / windUpTime)});
    }

    Vec2 _scale;
    float _range;
    float _speed;
    int _fullHealth;
    int _health;
    State _state = State::Hunting;
    float _inState = 0;
};

RenderableObject& createSnuffer(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Snuffer>(object);
}

} // namespace

const EntityType& snufferType() {
    static const EntityType type{
        {.type = "Snuffer",
         .help = "The boss, 3 by 2.8 and 29 kg, and a source that is on once it is beaten. It "
                 "hovers at its own height, follows the player up "
                 "to 16 m "
                 "below, even through a floor, "
                 "and slams down. Only its underside kills. Only a blast hurts it, or a loose "
                 "thing that "
                 "hits it with 40 kg·m/s.",
         .fields = fields::table(
             {{fields::position(),
               fields::enemySize(),
               fields::number("range", 10, {0, 200}, "How far it goes either way, in m."),
               fields::number("speed", 4.5, {0.5, 30}, "In m/s. Each wound adds a fifth."),
               {.key = "health",
                .kind = FieldKind::Integer,
                .fallback = 3.0,
                .range = {1, 20},
                .help = "The wounds that beat it."}},
              fields::wires()}),
         .synonyms = "boss",
         .footDepth = fields::floats},
        createSnuffer,
        {.group = "Dangers"}};
    return type;
}

} // namespace cogwick
