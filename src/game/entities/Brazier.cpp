#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Wiring.h"
#include "game/art/Decor.h"
#include "game/art/FlameArt.h"
#include "game/elements/Flames.h"
#include "game/entities/Water.h"

namespace cogwick {
namespace {

constexpr Vec2 brazierSize{1, 1.2F};
constexpr Vec2 coals{0, 0.35F}; // From its centre.

constexpr Effect kindleEffect{
    .sound = "ignite",
    .bursts = {Burst{particles::ember, 12, {3, 3}, {0, 3}}, Burst{particles::ring, 1}}};

/// A sensor, so that it is in nobody's way.
class Brazier : public RigidObject, public WireSource {
public:
    Brazier(PlatformerGameScene& scene, const LevelObject& object)
        : RigidObject(scene,
                      {.rect = {object.pair("position"), brazierSize},
                       .filter = {CollisionCategory::Trigger},
                       .sensor = true},
                      b2_staticBody),
          _startsLit(object.flag("lit")), _isLit(_startsLit) {
        addBox({{}, brazierSize});
        setLayer(layers::ground + 1);
    }

    std::string_view type() const override { return "Brazier"; }
    bool boundsFollowRect() const override { return true; }

    void touchedByFire() override {
        if (!_isLit && !isUnderWater(scene(), hearth())) {
            _isLit = true;
            scene().playEffect(kindleEffect, hearth(), GameEvent::Kind::Switched);
        }
    }

    void update(float dt) override {
        constexpr Vec2 flameHeight{0, 0.9F};
        RigidObject::update(dt);
        if (_isLit && isUnderWater(scene(), hearth())) {
            _isLit = false;
            scene().playEffect(Flames::steamEffect, hearth());
        } else if (_isLit) {
            scene().flames().spreadAlong(hearth(), hearth() + flameHeight);
        }
    }

    bool sense(float /*dt*/) override { return _isLit; }
    std::int64_t memory() const override { return _isLit != _startsLit ? 1 : 0; }
    void recall(std::int64_t memory) override { _isLit = _startsLit != (memory != 0); }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        if (_isLit) {
            drawGlow(list, pose.toWorld(coals * 2), 3.2F, lampLight.faded(0.3F));
            drawFlames(list, {pose.toWorld(coals), {0.6F, 0.05F}, pose.angle}, 1, age(),
                       static_cast<std::uint64_t>(id()));
        } else { // Embers, by which to find it in the dark.
            drawGlow(list, pose.toWorld(coals), 0.6F, lampLight.faded(0.25F));
        }
        list.add(Sprite{"entities/brazier", pose});
    }

    void describe(StateVisitor& visitor) const override {
        RigidObject::describe(visitor);
        visitor.flag("lit", _isLit);
    }

private:
    Vec2 hearth() const { return obb().toWorld(coals); }

    bool _startsLit;
    bool _isLit;
};

RenderableObject& createBrazier(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Brazier>(object);
}

} // namespace

const EntityType& brazierType() {
    static const EntityType type{
        {.type = "Brazier",
         .help =
             "1 by 1.2. It is on once fire has lit it, and then lights what is held in its flame.",
         .fields = fields::table(
             {{fields::position(), fields::mount(), fields::flag("lit", false, "Starts alight.")},
              fields::wires()}),
         .synonyms = "torch firebowl beacon",
         .body = EntityBody::Fixed,
         .footDepth = [](const LevelObject&) { return brazierSize.y / 2; }},
        createBrazier,
        {.group = "Wires"}};
    return type;
}

} // namespace cogwick
