#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"
#include "cogwick/game/Wiring.h"
#include "game/art/Decor.h"
#include "game/art/EnemyArt.h"
#include "game/entities/Water.h"

#include <algorithm>
#include <utility>

namespace cogwick {
namespace {

constexpr float graceAfterWound = 1; // s, so that one bouncing crate counts once

/// What makes a machine a boss: a place where physics can hurt it. Wires do the rest.
class WeakPoint : public RigidObject, public WireSource, public WireTarget {
public:
    WeakPoint(PlatformerGameScene& scene, const LevelObject& object)
        : RigidObject(
              scene,
              {.rect = object.rect(), .filter = {CollisionCategory::Trigger}, .sensor = true},
              b2_staticBody),
          _hurtByBlow(isHurtBy(object, "blow")), _hurtByBlast(isHurtBy(object, "blast")),
          _hurtByWater(isHurtBy(object, "water")), _leastMomentum(object.number("momentum")),
          _fullHealth(object.integer("health")) {
        addCircle(object.number("radius"));
        setLayer(layers::props + 2);
    }

    std::string_view type() const override { return "WeakPoint"; }
    bool boundsFollowRect() const override { return true; }

    void collision(const Collision& contact) override {
        const RigidObject& thing = contact.other;
        const bool isTheHerosOwn = &thing == &scene().player() ||
                                   &thing == scene().player().load() ||
                                   thing.def().filter.category == CollisionCategory::Weapon;
        if (_hurtByBlow && contact.begin && thing.isDynamic() && !isTheHerosOwn &&
            thing.mass() * length(thing.velocity()) >= _leastMomentum) {
            wound();
        }
    }

    void hitByBlast() override {
        if (_hurtByBlast) {
            wound();
        }
    }

    void update(float dt) override {
        RigidObject::update(dt);
        _graceLeft = std::max(_graceLeft - dt, 0.0F);
        const bool isDrowning = _hurtByWater && isPowered() && isUnderWater(scene(), position());
        if (!std::exchange(_wasDrowning, isDrowning) && isDrowning) {
            wound();
        }
    }

    bool sense(float /*dt*/) override { return isBroken(); }
    std::int64_t memory() const override { return _wounds; }
    void recall(std::int64_t memory) override {
        _wounds = static_cast<int>(std::clamp<std::int64_t>(memory, 0, _fullHealth));
    }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        if (isPowered() && !isBroken()) {
            drawGlow(list, pose.center, 1.4F * pose.size.x,
                     Color::rgb(0x5FF2DC).faded(0.45F + 0.15F * std::sin(6 * age())));
        }
        list.add(Sprite{isBroken()    ? "entities/core_broken"
                        : isPowered() ? "entities/core_open"
                                      : "entities/core_shut",
                        pose});
        drawHealth(list, pose.center + Vec2{0, pose.size.y / 2 + 0.4F}, _fullHealth - _wounds,
                   _fullHealth);
    }

    void describe(StateVisitor& visitor) const override {
        RigidObject::describe(visitor);
        visitor.count("wounds", _wounds);
        visitor.number("grace", _graceLeft);
    }

private:
    static bool isHurtBy(const LevelObject& object, std::string_view harm) {
        return std::ranges::count(object.get<std::vector<std::string>>("hurtBy"), harm) > 0;
    }

    bool isBroken() const { return _wounds == _fullHealth; }

    void wound() {
        if (isPowered() && !isBroken() && _graceLeft == 0) {
            ++_wounds;
            _graceLeft = graceAfterWound;
            scene().playEffect(isBroken() ? bossBeatenEffect : bossWoundEffect, position(),
                               GameEvent::Kind::BossHurt);
        }
    }

    bool _hurtByBlow;
    bool _hurtByBlast;
    bool _hurtByWater;
    float _leastMomentum;
    int _fullHealth;
    int _wounds = 0;
    float _graceLeft = 0; ///< s
    bool _wasDrowning = false;
};

RenderableObject& createWeakPoint(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<WeakPoint>(object);
}

} // namespace

const EntityType& weakPointType() {
    static const EntityType type{
        {.type = "WeakPoint",
         .help = "Makes a machine a boss. It blocks nothing, and is on once it is broken. With "
                 "wires to "
                 "it, it is shut and safe until one is on. A fireball does nothing to it.",
         .fields = fields::table(
             {{fields::position(),
               fields::radius(0.7, "In m."),
               fields::mount(),
               {.key = "hurtBy",
                .kind = FieldKind::Choices,
                .fallback = std::vector<std::string>{"blow", "blast"},
                .choices = {"blow", "blast", "water"},
                .help =
                    "A loose thing that isn't being carried, a Barrel's blast, or going under."},
               fields::number("momentum", 12, {0, 100000},
                              "The least that a blow needs, in kg·m/s."),
               {.key = "health",
                .kind = FieldKind::Integer,
                .fallback = 1.0,
                .range = {1, 20},
                .help = "The wounds that break it, at most one a second."}},
              fields::wires()}),
         .synonyms = "core weakspot",
         .body = EntityBody::Fixed,
         .takesWires = fields::always,
         .footDepth = fields::floats},
        createWeakPoint,
        {.group = "Wires", .anchor = EditorHints::Anchor::Center}};
    return type;
}

} // namespace cogwick
