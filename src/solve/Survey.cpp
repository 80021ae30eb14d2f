#include "solve/Survey.h"

#include "cogwick/game/Player.h"
#include "game/elements/Fuel.h"
#include "game/wiring/Circuit.h"

namespace cogwick::solve {
namespace {

std::vector<RectF> goalsIn(const PlatformerGameScene& scene) {
    std::vector<RectF> goals;
    for (const auto& object : scene.objects()) {
        if (const LevelObject* entry = entryOf(scene, *object);
            entry != nullptr && entry->role() == EntityRole::Goal) {
            goals.push_back(object->rect().bounds());
        }
    }
    return goals;
}

float weightWantedBy(const LevelObject& entry, const Player& player) {
    if (!entry.has("weight") || !entry.has("latch")) {
        return 0;
    }
    return entry.flag("latch") && entry.number("weight") <= player.mass() ? 0
                                                                          : entry.number("weight");
}

} // namespace

std::unique_ptr<PlatformerGameScene> Task::makeScene() const {
    auto scene = std::make_unique<PlatformerGameScene>(level, *catalogue);
    if (progress) {
        scene->restartLife({.progress = *progress});
    }
    return scene;
}

Survey::Survey(Task what, const PlatformerGameScene& scene)
    : task(std::move(what)), start(scene.player().position()), goals(goalsIn(scene)), chart(scene),
      toGoal(chart.distancesTo(goals)) {
    constexpr std::size_t mostErrands = 12;
    for (const Circuit::Source& source : scene.circuit().sources()) {
        const auto* body = scene.find<RigidObject>(source.id);
        if (const LevelObject& entry = scene.level().objects.at(source.levelIndex);
            body == nullptr && entry.isSet("seconds")) {
            longestDelay = std::max(longestDelay, entry.number("seconds"));
        }
        if (body != nullptr && body->levelIndex() && !source.wires.empty() &&
            errands.size() < mostErrands) {
            errands.push_back({source.levelIndex,
                               weightWantedBy(*entryOf(scene, *body), scene.player()),
                               chart.distancesTo(std::array{body->obb().bounds().grown(0.5F)})});
        }
    }
    for (const auto& object : scene.objects()) {
        const LevelObject* entry = entryOf(scene, *object);
        const auto* body = dynamic_cast<const RigidObject*>(object.get());
        const bool isLoose = body != nullptr && body->isDynamic() && body != &scene.player();
        if (entry != nullptr && (isLoose || Fuel::isIn(*entry))) {
            pieces.push_back({object->levelIndex().value(), object->id(), object->rect().center});
        }
    }
}

} // namespace cogwick::solve
