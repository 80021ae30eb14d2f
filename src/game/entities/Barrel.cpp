#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "game/art/Decor.h"

#include "cogwick/game/DynamicObject.h"
#include "game/elements/Flames.h"
#include <algorithm>
#include <utility>

namespace cogwick {
namespace {

constexpr Vec2 barrelSize{0.9F, 1.2F};
constexpr float heaviestFullyThrown = 3; // kg: anything heavier gets this body's impulse
constexpr float chainFuse = 0.15F;       // s

constexpr ParticleLook blastFlame{"effects/puff", Color::rgb(0xFFA83D), 1.3F, 0.2F, 0.45F, -4};
constexpr Effect blastEffect{
    .sound = "explosion",
    .bursts = {Burst{particles::smoke, 14, {9, 9}}, Burst{blastFlame, 16, {12, 12}},
               Burst{particles::scrap, 12, {14, 12}, {0, 6}}, Burst{particles::shockwave, 1}},
    .shake = 1};

class Barrel : public DynamicObject {
public:
    Barrel(PlatformerGameScene& scene, const RigidDef& def, const LevelObject& object)
        : DynamicObject(scene, def), _reach(object.number("blastRadius")),
          _blastSpeed(object.number("blastSpeed")), _fatalImpact(object.number("impactSpeed")) {
        addBox({{}, barrelSize});
    }

    std::string_view type() const override { return "Barrel"; }
    bool boundsFollowRect() const override { return true; }

    void collision(const Collision& contact) override {
        DynamicObject::collision(contact);
        const CollisionCategory category = contact.other.def().filter.category;
        if (contact.begin &&
            (category == CollisionCategory::Weapon ||
             (closingSpeed(contact) > _fatalImpact && category != CollisionCategory::Player))) {
            light(0);
        }
    }

    void hitByBlast() override { light(chainFuse); }
    void touchedByFire() override { light(0); }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        list.add(Sprite{"entities/barrel", pose});
        drawGlow(list, pose.center, _lit ? 1.6F : 0.5F,
                 lampLight.faded(_lit ? 0.9F : 0.3F + 0.2F * std::sin(4 * age())));
    }

    void describe(StateVisitor& visitor) const override {
        DynamicObject::describe(visitor);
        visitor.flag("lit", _lit);
    }

private:
    void light(float fuse) {
        if (!std::exchange(_lit, true)) {
            scheduler().after(fuse, [this] { explode(); });
        }
    }

    bool isSheltered(const RigidObject& object) const {
        const Vec2 offset = object.position() - position();
        return scene()
            .raycast(position(), offset, length(offset),
                     {CollisionCategory::Static, CollisionCategory::Kinematic})
            .has_value();
    }

    void explode() {
        scene().remove(id());
        scene().playEffect(blastEffect, position(), GameEvent::Kind::Exploded);
        for (RigidObject* object : scene().overlapCircle(position(), _reach, movables)) {
            const Vec2 offset = object->position() - position();
            if (object == this || isSheltered(*object)) {
                continue;
            }
            // Tilted upward, or most of it would be lost to the ground's friction.
            const Vec2 direction = normalized(normalized(offset) + Vec2{0, 0.6F});
            const float strength = 1 - 0.7F * std::min(length(offset) / _reach, 1.0F);
            object->applyImpulse(direction * (_blastSpeed * strength *
                                              std::min(object->mass(), heaviestFullyThrown)));
            object->hitByBlast();
        }
        for (RigidObject* sensor :
             scene().overlapCircle(position(), _reach, {CollisionCategory::Trigger})) {
            if (!isSheltered(*sensor)) {
                sensor->hitByBlast();
            }
        }
        scene().flames().blast(position(), _reach);
    }

    float _reach;
    float _blastSpeed;
    float _fatalImpact;
    bool _lit = false;
};

RenderableObject& createBarrel(PlatformerGameScene& scene, const LevelObject& object) {
    RigidDef def = fields::rigidDef(object, CollisionCategory::Dynamic);
    def.rect.size = barrelSize;
    return scene.add<Barrel>(def, object);
}

} // namespace

const EntityType& barrelType() {
    static const EntityType type{
        {.type = "Barrel",
         .help =
             "0.9 by 1.2. Fire, a hard knock or another blast sets it off. It defeats enemies and "
             "throws everything else, the player too, unless a wall is between.",
         .fields = fields::table({{fields::position(), fields::angle(),
                                   fields::number("blastRadius", 4, {0.5, 100}, "In m."),
                                   fields::number("blastSpeed", 26, {0, 200},
                                                  "Given to a light body at its centre, in m/s."),
                                   fields::number("impactSpeed", 16, {0, 1000},
                                                  "A knock faster than this sets it off, in m/s.")},
                                  fields::solid(Substance::Wood),
                                  fields::loose()}),
         .synonyms = "bomb tnt explosive keg",
         .footDepth = [](const LevelObject&) { return barrelSize.y / 2; }},
        createBarrel,
        {.group = "Things"}};
    return type;
}

} // namespace cogwick
