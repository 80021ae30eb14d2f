#include "cogwick/game/CommonFields.h"
#include "cogwick/game/Enemy.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"

#include <algorithm>

namespace cogwick {
namespace {

constexpr Vec2 icicleSize{0.6F, 1.3F};
constexpr float noticedWithin = 1.8F; // m to either side
constexpr float growingTime = 0.4F;   // s

constexpr ParticleLook frost{"effects/shard", Color::rgb(0xC4ECFA), 0.3F, 0.6F, 0.6F, 24};
constexpr Effect crackEffect{.sound = "crack",
                             .bursts = {Burst{frost, 3, {2, 0.5F}, {}, {0, 0.6F}}}};
constexpr Effect shatterEffect{.sound = "shatter", .bursts = {Burst{frost, 12, {6, 4}, {0, 5}}}};

/// Kinematic while it hangs, and an ordinary falling body once it has worked loose.
class Icicle : public DynamicObject {
public:
    Icicle(PlatformerGameScene& scene, const LevelObject& object)
        : DynamicObject(scene, {.rect = {object.pair("position"), icicleSize},
                                .filter = {CollisionCategory::Enemy},
                                .material = materialOf(Substance::Ice),
                                .gravityScale = 1.5F,
                                .fixedRotation = true,
                                .kinematic = true}),
          _delay(object.number("delay")), _range(object.number("range")),
          _rest(object.number("returnAfter")) {
        addBox({{0, -0.05F}, {0.3F, 1}}); // Less than its picture, which is kind to the player.
    }

    std::string_view type() const override { return "Icicle"; }
    bool boundsFollowRect() const override { return true; }

    void collision(const Collision& contact) override {
        DynamicObject::collision(contact);
        if (!contact.begin) {
            return;
        }
        if (&contact.other == &scene().player()) {
            scene().player().kill();
        } else if (contact.other.def().filter.category == CollisionCategory::Weapon) {
            loosen(0);
        }
        if (_state == State::Falling && contact.normal.y < 0.5F) {
            if (auto* enemy = dynamic_cast<Enemy*>(&contact.other)) {
                enemy->takeHit();
            }
            _state = State::Broken;
        }
    }

    void update(float dt) override {
        DynamicObject::update(dt);
        if (_state == State::Broken) {
            shatter();
        } else if (_state == State::Hanging && seesPlayerBelow()) {
            loosen(_delay);
        }
    }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        const float grown = std::min((age() - _shatteredAt) / growingTime, 1.0F);
        const float tremor = _state == State::Shaking ? 0.06F * std::sin(90 * age()) : 0;
        list.add(Sprite{"entities/icicle",
                        {pose.center + Vec2{tremor, (1 - grown) * icicleSize.y / 2}, pose.size},
                        {},
                        {grown, grown}});
        if (_state == State::Hanging) { // A drip marks where it will fall.
            const float drip = std::fmod(age() + std::abs(pose.center.x), 1.5F);
            list.add(Sprite{"effects/puff",
                            {pose.center - Vec2{0, 0.65F + 9 * drip * drip}, {0.1F, 0.16F}},
                            Color::rgb(0xC4ECFA).faded(1 - 1.6F * drip)});
        }
    }

    void describe(StateVisitor& visitor) const override {
        DynamicObject::describe(visitor);
        visitor.count("state", static_cast<std::int64_t>(_state));
    }

private:
    enum class State : std::uint8_t { Hanging, Shaking, Falling, Broken, Resting };

    bool seesPlayerBelow() const {
        const Vec2 offset = scene().player().position() - position();
        return std::abs(offset.x) < noticedWithin && offset.y < 0 && -offset.y < _range &&
               !scene().raycast(position(), offset, length(offset), {CollisionCategory::Static});
    }

    void loosen(float delay) {
        if (_state != State::Hanging) {
            return;
        }
        _state = State::Shaking;
        scene().playEffect(crackEffect, position(), GameEvent::Kind::Cracked);
        scheduler().after(delay, [this] {
            _state = State::Falling;
            setKinematic(false);
        });
    }

    void shatter() {
        scene().playEffect(shatterEffect, position(), GameEvent::Kind::Shattered);
        _state = State::Resting;
        _shatteredAt = age();
        setKinematic(true);
        setVelocity({});
        teleport(def().rect.center);
        scheduler().after(_rest, [this] { _state = State::Hanging; });
    }

    void leftTheWorld() override { _state = _state == State::Falling ? State::Broken : _state; }

    float _delay;
    float _range;
    float _rest;
    State _state = State::Hanging;
    float _shatteredAt = -growingTime;
};

RenderableObject& createIcicle(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Icicle>(object);
}

} // namespace

const EntityType& icicleType() {
    static const EntityType type{
        {.type = "Icicle",
         .help = "0.6 by 1.3, to hang from a ceiling. It falls when the player passes below or a "
                 "fireball "
                 "hits it, kills on touch, defeats enemies, and grows again.",
         .fields = fields::table(
             {{fields::position(), fields::number("delay", 0.4, {0, 60}, "Seconds of shaking."),
               fields::number("range", 8, {0, 200}, "How far down it notices, in m."),
               fields::number("returnAfter", 2, {0.5, 600}, "Seconds until it can fall again.")}}),
         .synonyms = "stalactite"},
        createIcicle,
        {.group = "Dangers"}};
    return type;
}

} // namespace cogwick
