#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"
#include "cogwick/game/Trigger.h"
#include "game/art/Decor.h"

namespace cogwick {
namespace {

constexpr Effect coinEffect{.sound = "coin",
                            .bursts = {Burst{particles::ember, 8, {4, 4}, {0, 2}}}};

class Coin : public Trigger {
public:
    Coin(PlatformerGameScene& scene, Vec2 position)
        : Trigger(scene, {position, {0.7F, 0.7F}}, scene.player().id(), [this] { collect(); }) {}

    std::string_view type() const override { return "Coin"; }
    bool boundsFollowRect() const override { return true; }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        const float phase = 3 * age() + 0.7F * pose.center.x; // A row of coins ripples.
        const Vec2 center = pose.center + Vec2{0, 0.06F * std::sin(phase)};
        drawGlow(list, center, 0.7F, lampLight.faded(0.35F));
        list.add(Sprite{"entities/coin",
                        {center, {0.6F, 0.6F}},
                        {},
                        {0.25F + 0.75F * std::abs(std::cos(phase / 1.5F)), 1}});
    }

private:
    void collect() {
        scene().remove(id());
        // One that was made in play counts too, under an index that is no object's.
        scene().progress().coins.insert(levelIndex().value_or(scene().level().objects.size()));
        scene().playEffect(coinEffect, position(), GameEvent::Kind::CoinTaken);
    }
};

RenderableObject& createCoin(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Coin>(object.pair("position"));
}

} // namespace

const EntityType& coinType() {
    static const EntityType type{
        {.type = "Coin",
         .help = "To collect. It stays collected through a death.",
         .fields = fields::table({{fields::position()}}),
         .role = EntityRole::Coin,
         .synonyms = "gem jewel star pickup collectible collectable treasure money",
         .body = EntityBody::Fixed},
        createCoin,
        {.group = "Level", .anchor = EditorHints::Anchor::Center}};
    return type;
}

} // namespace cogwick
