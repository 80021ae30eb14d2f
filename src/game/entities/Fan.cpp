#include "cogwick/core/Random.h"
#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/StaticObject.h"
#include "cogwick/game/Wiring.h"
#include "game/art/Decor.h"
#include "game/queries/Nearby.h"

namespace cogwick {
namespace {

class Fan : public StaticObject, public WireTarget {
public:
    Fan(PlatformerGameScene& scene, const LevelObject& object)
        : StaticObject(scene, fields::rigidDef(object, CollisionCategory::Static)),
          _range(object.number("range")), _strength(object.number("strength")) {}

    std::string_view type() const override { return "Fan"; }
    bool boundsFollowRect() const override { return true; }

    void update(float dt) override {
        constexpr float drag = 3; // 1/s: without it, things would bob for ever
        StaticObject::update(dt);
        if (!isPowered()) {
            return;
        }
        const RotatedRectF column = wind();
        const Vec2 up = rotated({0, 1}, column.angle);
        for (RigidObject* object : objectsIn(scene(), column.bounds(), movables)) {
            const Vec2 local = column.toLocal(object->position());
            const float along = local.y / _range + 0.5F;
            if (std::abs(local.x) < (column.size.x + object->obb().size.x) / 2 && along >= 0 &&
                along < 1) {
                // Scaled as gravity is, so that the player and a crate float alike.
                const float lift = _strength * object->def().gravityScale *
                                   (1 - static_cast<float>(std::pow(double{along}, 4)));
                object->applyForce(up *
                                   (object->mass() * (lift - drag * dot(object->velocity(), up))));
            }
        }
    }

    RectF drawBounds() const override { return StaticObject::drawBounds().united(wind().bounds()); }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        const RotatedRectF column = wind();
        Random random(static_cast<std::uint64_t>(id()));
        for (int i = 0;
             isPowered() && i < static_cast<int>(std::min(column.size.x * _range, 100.0F)); ++i) {
            const float along =
                std::fmod(random.between(0, 1) + age() * random.between(7, 11) / _range, 1.0F);
            Sprite streak =
                attached("effects/streak", column,
                         {random.between(-0.45F, 0.45F) * column.size.x, (along - 0.5F) * _range},
                         {0.1F, 1});
            streak.tint = Color{}.faded(0.8F * std::sin(pi * along));
            list.add(streak);
        }
        Sprite blade = attached("entities/fan_blade", pose, {0, pose.size.y / 2 + 0.1F},
                                {0.8F * pose.size.x, 0.24F});
        const float turn = isPowered() ? std::cos(22 * age()) : 1;
        blade.stretch.x = std::copysign(0.15F + 0.85F * std::abs(turn), turn);
        list.add(blade);
        list.add(Sprite{"entities/fan", pose});
    }

private:
    // What the wind has pinned against something may have fallen asleep there.
    void powerChanged() override {
        for (const RigidObject* object : objectsIn(scene(), wind().bounds(), movables)) {
            b2Body_SetAwake(object->bodyId(), true);
        }
    }

    RotatedRectF wind() const {
        return {
            obb().toWorld({0, (obb().size.y + _range) / 2}), {obb().size.x, _range}, obb().angle};
    }

    float _range;
    float _strength;
};

RenderableObject& createFan(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Fan>(object);
}

} // namespace

const EntityType& fanType() {
    static const EntityType type{
        {.type = "Fan",
         .help = "Blows a column of air from its top. It is solid, so sink it into ground that is "
                 "walked on.",
         .fields = fields::table(
             {{fields::position(), fields::size({2, 0.5F}), fields::angle(),
               fields::number("range", 7, {0.5, 200}, "How far the wind reaches, in m."),
               fields::number(
                   "strength", 55, {0, 1000},
                   "In m/s², fading toward the end of the range. More than gravity lifts.")}}),
         .synonyms = "wind blower updraft",
         .body = EntityBody::Fixed,
         .takesWires = fields::always},
        createFan,
        {.group = "Machines"}};
    return type;
}

} // namespace cogwick
