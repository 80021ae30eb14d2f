#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"
#include "game/art/Decor.h"
#include "game/queries/Nearby.h"

#include <algorithm>

namespace cogwick {
namespace {

constexpr Effect crumbleEffect{.sound = "crumble",
                               .bursts = {Burst{particles::dust, 8, {5, 1.5F}}}};

/// Kinematic until the player has stood on it; then it is an ordinary falling body.
class Crumble : public DynamicObject {
public:
    Crumble(PlatformerGameScene& scene, const RigidDef& def, float delay, float returnAfter)
        : DynamicObject(scene, def), _delay(delay), _returnAfter(returnAfter) {
        addBox({{}, def.rect.size});
    }

    std::string_view type() const override { return "Crumble"; }
    bool boundsFollowRect() const override { return true; }
    bool isSafe() const override { return false; }

    void update(float dt) override {
        DynamicObject::update(dt);
        if (!_shaking && !isDynamic() && !touchedShapes().empty() && bearsPlayer()) {
            _shaking = true;
            scheduler().after(_delay, [this] { fall(); });
        }
    }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        const Vec2 tremor =
            _shaking ? Vec2{std::sin(90 * age()), std::sin(70 * age())} * 0.04F : Vec2{};
        drawTiled(list,
                  def().material.substance == Substance::Ice ? "entities/crumble_ice"
                                                             : "entities/crumble",
                  {pose.center + tremor, pose.size, pose.angle}, {2 * pose.size.y, pose.size.y});
    }

    void describe(StateVisitor& visitor) const override {
        DynamicObject::describe(visitor);
        visitor.flag("shaking", _shaking);
    }

private:
    bool bearsPlayer() const {
        return std::ranges::any_of(manifoldsOf(*this), [&](const Manifold& manifold) {
            return manifold.other == &scene().player() && isWalkable(manifold.normal);
        });
    }

    void fall() {
        _shaking = false;
        setKinematic(false);
        scene().playEffect(crumbleEffect, position(), GameEvent::Kind::Crumbled);
        if (_returnAfter > 0) {
            scheduler().after(_returnAfter, [this] { comeBack(); });
        }
    }

    void comeBack() {
        constexpr float patience = 0.2F; // s
        const SmallVector<RigidObject*> inTheWay =
            objectsIn(scene(), def().rect.bounds().grown(-0.02F), movables);
        if (std::ranges::any_of(inTheWay, [this](const RigidObject* object) {
                return object != this && object->isDynamic();
            })) {
            scheduler().after(patience, [this] { comeBack(); });
            return;
        }
        stop();
        teleport(def().rect.center, def().rect.angle);
        scene().playEffect(crumbleEffect, position(), GameEvent::Kind::Crumbled);
    }

    void stop() {
        setKinematic(true);
        setVelocity({});
        b2Body_SetAngularVelocity(bodyId(), 0);
    }

    void leftTheWorld() override {
        constexpr float outOfSight = 10; // m
        if (_returnAfter == 0) {
            DynamicObject::leftTheWorld();
        } else if (!scene().level().bounds.grown(outOfSight).contains(position())) {
            stop(); // It waits there.
        }
    }

    float _delay;
    float _returnAfter;
    bool _shaking = false;
};

RenderableObject& createCrumble(PlatformerGameScene& scene, const LevelObject& object) {
    RigidDef def = fields::rigidDef(object, CollisionCategory::Dynamic);
    def.kinematic = true;
    def.gravityScale = 2; // It drops from under the player, who falls faster than most things.
    return scene.add<Crumble>(def, object.number("delay"), object.number("returnAfter"));
}

} // namespace

const EntityType& crumbleType() {
    static const EntityType type{
        {.type = "Crumble",
         .help = "A platform that shakes and falls once the player stands on it.",
         .fields = fields::table({{fields::position(), fields::size({2, 0.5F}),
                                   fields::number("delay", 0.5, {0, 60}, "Seconds of shaking."),
                                   fields::number("returnAfter", 3, {0, 60},
                                                  "Seconds until it is back. Zero means never.")},
                                  fields::solid(Substance::Stone)}),
         .synonyms = "crumbling crumblingplatform crumblingblock fallingplatform breakable",
         .footDepth = fields::floats},
        createCrumble,
        {.group = "Ground"}};
    return type;
}

} // namespace cogwick
