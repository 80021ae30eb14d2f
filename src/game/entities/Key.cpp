#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"
#include "cogwick/game/Trigger.h"
#include "cogwick/game/Wiring.h"
#include "game/art/Decor.h"
#include "game/art/Look.h"
#include "game/scene/Mounts.h"

namespace cogwick {
namespace {

constexpr Effect keyEffect{
    .sound = "key", .bursts = {Burst{particles::glitter, 10, {4, 4}}, Burst{particles::ring, 1}}};

/// It stays in the scene once it is taken, as the start of its wires.
class KeyPickup : public Trigger, public WireSource, public OutlivesMount {
public:
    KeyPickup(PlatformerGameScene& scene, const LevelObject& object)
        : Trigger(scene, {object.pair("position"), {0.8F, 0.8F}}, scene.player().id(),
                  [this] { collect(); }) {}

    std::string_view type() const override { return "Key"; }
    bool boundsFollowRect() const override { return true; }

    bool sense(float /*dt*/) override { return _isCollected; }
    std::int64_t memory() const override { return _isCollected ? 1 : 0; }
    void recall(std::int64_t memory) override {
        if (memory != 0) {
            vanish();
        }
    }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        const Vec2 center = pose.center + Vec2{0, 0.08F * std::sin(2.5F * age())};
        drawGlow(list, center, 1, Color::rgb(0x7DFFD8).faded(0.45F));
        list.add(Sprite{"machines/key", {center, pose.size, 0.15F * std::sin(1.7F * age())}});
    }

    void describe(StateVisitor& visitor) const override {
        Trigger::describe(visitor);
        visitor.flag("collected", _isCollected);
    }

private:
    void collect() {
        if (!_isCollected) {
            vanish();
            scene().playEffect(keyEffect, position(), GameEvent::Kind::Switched);
        }
    }

    void vanish() {
        _isCollected = true;
        applyLook(*this, {.hidden = true}, Flipping::Whole);
    }

    bool _isCollected = false;
};

RenderableObject& createKey(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<KeyPickup>(object);
}

} // namespace

const EntityType& keyType() {
    static const EntityType type{
        {.type = "Key",
         .help = "To collect. It is on from then on.",
         .fields = fields::table({{fields::position(), fields::mount()}, fields::wires()}),
         .body = EntityBody::Fixed},
        createKey,
        {.group = "Wires", .anchor = EditorHints::Anchor::Center}};
    return type;
}

} // namespace cogwick
