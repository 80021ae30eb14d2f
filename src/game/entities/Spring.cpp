#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"
#include "cogwick/game/Wiring.h"
#include "game/art/Decor.h"
#include "game/joints/Linkage.h"
#include "game/queries/Clearance.h"
#include "game/queries/Nearby.h"

#include <algorithm>

namespace cogwick {
namespace {

constexpr Vec2 springSize{1.2F, 0.5F};

constexpr Effect springEffect{.sound = "spring", .bursts = {Burst{particles::dust, 8, {5, 1.5F}}}};

/// A sensor, so that things can walk or slide onto it as well as fall.
class Spring : public RigidObject, public WireTarget {
public:
    Spring(PlatformerGameScene& scene, const RotatedRectF& rect, float height)
        : RigidObject(scene, {.rect = rect, .filter = {CollisionCategory::Trigger}, .sensor = true},
                      b2_staticBody),
          _height(height) {
        addBox({{}, rect.size});
    }

    std::string_view type() const override { return "Spring"; }
    bool boundsFollowRect() const override { return true; }

    void collision(const Collision& contact) override {
        if (!contact.begin) {
            _visitors.erase(std::ranges::find(_visitors, contact.other.id()));
            return;
        }
        _visitors.push_back(contact.other.id());
        if (contact.other.isDynamic()) {
            launch(contact.other);
        }
    }

    // What was held down when it came is still here, and gets no second begin.
    void update(float dt) override {
        constexpr float recoilTime = 0.25F; // s
        RigidObject::update(dt);
        if (age() - _sprangAt < recoilTime) {
            return;
        }
        for (const ObjectId id : _visitors) {
            if (RigidObject& visitor = *scene().find<RigidObject>(id); canThrowAgain(visitor)) {
                launch(visitor);
            }
        }
    }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        const float since = age() - _sprangAt;
        const float coil = 0.24F + 0.5F * std::exp(-6 * since) * std::abs(std::sin(14 * since));
        const float base = -springSize.y / 2 + 0.14F;
        Sprite coils = attached("entities/spring_coil", pose, {0, base + coil / 2}, {0.8F, 0.4F});
        coils.stretch.y = coil / 0.4F;
        list.add(coils);
        list.add(standing("entities/spring_base", pose, {1.2F, 0.2F}));
        list.add(attached("entities/spring_top", pose, {0, base + coil + 0.06F}, {1.2F, 0.2F}));
    }

private:
    Vec2 up() const { return rotated({0, 1}, obb().angle); }

    /// The player falls faster than a crate, so it needs more speed to go as high.
    float speedFor(const RigidObject& visitor) const {
        const float gravity =
            length(scene().level().scene.pair("gravity")) * visitor.def().gravityScale;
        return std::sqrt(2 * gravity * _height);
    }

    bool canThrowAgain(const RigidObject& visitor) const {
        constexpr float restingSpeed = 0.5F; // m/s
        constexpr float headroom = 1;        // m
        return visitor.isDynamic() && !visitor.def().tethered && speedFor(visitor) > 0 &&
               dot(visitor.velocity(), up()) < restingSpeed && !manifoldsOf(visitor).empty() &&
               !firstInTheWay(scene(), visitor, bodyPosition(visitor), up() * headroom, isFirm);
    }

    void launch(RigidObject& visitor) {
        if (!isPowered()) {
            return;
        }
        const Vec2 kick = up() * (speedFor(visitor) - dot(visitor.velocity(), up()));
        if (&visitor == &scene().player()) {
            scene().player().bounce(visitor.velocity() + kick);
        } else {
            for (RigidObject* part : scene().linkage().looseWholeOf(visitor)) {
                part->setVelocity(part->velocity() + kick);
            }
        }
        _sprangAt = age();
        scene().playEffect(springEffect, position(), GameEvent::Kind::Sprang);
    }

    std::vector<ObjectId> _visitors;
    float _height;
    float _sprangAt = -10;
};

RenderableObject& createSpring(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Spring>(RotatedRectF{object.pair("position"), springSize, object.rect().angle},
                             object.number("height"));
}

} // namespace

const EntityType& springType() {
    static const EntityType type{
        {.type = "Spring",
         .help = "A pad, 1.2 by 0.5, that throws whatever touches it.",
         .fields = fields::table(
             {{fields::position(), fields::angle(),
               fields::number("height", 7, {0.5, 200}, "How high it throws when upright, in m.")}}),
         .synonyms = "trampoline bouncer bouncepad jumppad springboard",
         .body = EntityBody::Fixed,
         .takesWires = fields::always,
         .footDepth = [](const LevelObject&) { return springSize.y / 2; }},
        createSpring,
        {.group = "Machines"}};
    return type;
}

} // namespace cogwick
