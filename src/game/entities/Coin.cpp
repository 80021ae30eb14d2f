#include "game/entities/Coin.h"

#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"
#include "cogwick/game/Trigger.h"
#include "game/art/Decor.h"
#include "game/scene/LevelLoader.h"

#include <algorithm>

namespace cogwick {
namespace {

class Coin : public Trigger {
public:
    Coin(PlatformerGameScene& scene, Vec2 position, std::size_t index)
        : Trigger(scene, {position, {0.7F, 0.7F}}, scene.player().id(),
                  [this, index] { collect(index); }) {}

    std::string_view type() const override { return "Coin"; }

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
    void collect(std::size_t index) {
        scene().remove(id());
        scene().progress().coins.insert(index);
        scene().gameEvents().post({GameEvent::Kind::CoinTaken, position()});
    }
};

RenderableObject& createCoin(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Coin>(object.pair("position"), indexIn(scene.level(), object));
}

} // namespace

const EntityType& coinType() {
    static const EntityType type{{"Coin", "To collect. It stays collected through a death.",
                                  fields::table({{fields::position()}})},
                                 createCoin};
    return type;
}

int coinsIn(const Level& level) {
    return static_cast<int>(std::ranges::count(level.objects, "Coin", &LevelObject::type));
}

} // namespace cogwick
