#include "tools/editor/JumpArcs.h"

#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"

#include "cogwick/game/StaticObject.h"
#include <algorithm>

namespace cogwick {
namespace {

constexpr float runUp = 30;    // m
constexpr float drop = 4;      // m below the take-off
constexpr float patience = 12; // s

/// The run-up. It ends at x = 0.
class Ledge : public StaticObject {
public:
    explicit Ledge(PlatformerGameScene& scene)
        : StaticObject(scene, {.rect = {{-runUp / 2, -1}, {runUp, 2}},
                               .filter = {CollisionCategory::Static}}) {}

    std::string_view type() const override { return "Ledge"; }
};

/// The player alone, where the Ledge will start.
std::shared_ptr<const Level> withOnlyThePlayer(const Level& original) {
    const LevelObject& tuned =
        *std::ranges::find(original.objects, EntityRole::Player, &LevelObject::role);
    auto level = std::make_shared<Level>(
        Level{.scene = original.scene, .bounds = {{-1000, -1000}, {1000, 1000}}});
    LevelObject& player = level->objects.emplace_back(tuned.schema());
    for (const TuningRow& row : tuningTable()) {
        if (const FieldValue* value = tuned.find(row.key)) {
            player.set(row.key, *value);
        }
    }
    player.set("position", Vec2{1 - runUp, Player::size.y / 2});
    return level;
}

Polygon jump(const std::shared_ptr<const Level>& level, const Catalogue& catalogue, bool runs,
             bool dashes) {
    PlatformerGameScene scene(level, catalogue);
    scene.add<Ledge>();
    InputLatch keys;
    scene.setInputSource(&keys);
    const Player& player = scene.player();
    const auto stepWhile = [&](const std::function<bool()>& holds) {
        for (auto left = static_cast<int>(patience / scene.dt()); left > 0 && holds(); --left) {
            scene.updateWorld(scene.stepDuration());
        }
    };
    keys.press(Action::Right);
    if (runs) {
        keys.press(Action::Run);
    }
    stepWhile([&] { return player.position().x + player.velocity().x * scene.dt() < 0; });
    keys.press(Action::Jump);
    const Vec2 takeOff = player.position();
    Polygon feet;
    stepWhile([&] {
        feet.push_back(player.position() - takeOff);
        if (dashes && feet.size() > 2 && player.velocity().y <= 0) {
            keys.press(Action::Dash);
        }
        return feet.back().y > -drop;
    });
    return feet;
}

} // namespace

std::vector<JumpArc> simulateJumps(const Level& level, const Catalogue& catalogue) {
    const std::shared_ptr<const Level> alone = withOnlyThePlayer(level);
    return {{"jump", jump(alone, catalogue, false, false)},
            {"run", jump(alone, catalogue, true, false)},
            {"dash", jump(alone, catalogue, true, true)}};
}

} // namespace cogwick
