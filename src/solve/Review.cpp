#include "solve/Review.h"

#include "cogwick/game/Trigger.h"
#include "game/scene/Timing.h"
#include "game/wiring/Circuit.h"

#include <fmt/format.h>

#include <algorithm>

namespace cogwick::solve {
namespace {

std::shared_ptr<const Level> withRoute(const Level& level, const Moves& moves) {
    Route route;
    for (const Move& move : moves) {
        route.steps.push_back(toStep(move, level));
    }
    auto copy = std::make_shared<Level>(level);
    copy->route = std::make_shared<const Route>(std::move(route));
    return copy;
}

/// For each source with a body, which is one that the player could work: what to say if it doesn't.
std::map<std::size_t, std::string> remarksOnSources(const PlatformerGameScene& scene) {
    std::map<std::size_t, std::string> remarks;
    for (const Circuit::Source& source : scene.circuit().sources()) {
        std::vector<std::string> targets;
        for (const std::size_t wire : source.wires) {
            const RenderableObject* target = scene.find(scene.circuit().wires()[wire].to);
            if (const LevelObject* entry = target != nullptr ? entryOf(scene, *target) : nullptr) {
                targets.push_back(describe(*entry));
            }
        }
        if (!targets.empty() && scene.find<RigidObject>(source.id) != nullptr) {
            remarks[source.levelIndex] = fmt::format(
                "the route leaves {} unused, and so doesn't need it for {}",
                describe(scene.level().objects.at(source.levelIndex)), fmt::join(targets, " or "));
        }
    }
    return remarks;
}

Progress afterADeath(Progress progress) {
    progress.deaths = 1;
    return progress;
}

bool hasLamp(const std::vector<Progress>& lamps, std::size_t index) {
    return std::ranges::any_of(
        lamps, [&](const Progress& lamp) { return lamp.checkpoint.value().index == index; });
}

} // namespace

Review::Review(const Task& task, const Moves& route) : level(withRoute(*task.level, route)) {
    PlatformerGameScene scene(level, *task.catalogue);
    std::map<std::size_t, std::string> remarks = remarksOnSources(scene);
    const Subscription ticks = scene.afterEachTick([&] {
        for (const Circuit::Source& source : scene.circuit().sources()) {
            if (source.isOn) {
                remarks.erase(source.levelIndex);
            }
        }
        if (const auto& lamp = scene.progress().checkpoint;
            lamp && !scene.progress().finished() && !hasLamp(lamps, lamp->index)) {
            lamps.push_back(afterADeath(scene.progress()));
        }
    });
    run = followRoute(scene, "");
    seconds = secondsAt(scene, scene.stepCount());
    for (auto& [index, remark] : remarks) {
        unused.push_back(std::move(remark));
    }
}

std::string describe(const LevelObject& object) {
    const Vec2 at = object.extent().center();
    const std::string what = object.name().empty()
                                 ? std::string(object.type())
                                 : fmt::format("{} ({})", object.name(), object.type());
    return object.hasPlace() ? fmt::format("{} at ({:.1f}, {:.1f})", what, at.x, at.y) : what;
}

std::string describeNearest(const Survey& survey, const Footprints& footprints) {
    if (survey.goals.empty()) {
        return "the level has no goal";
    }
    if (!footprints.nearest) {
        return "the player never stood anywhere";
    }
    const Vec2 at = *footprints.nearest;
    const auto distanceTo = [&](const RectF& goal) { return length(goal.center() - at); };
    return fmt::format("the nearest that it came was ({:.1f}, {:.1f}), {:.1f} m from the goal",
                       at.x, at.y, distanceTo(std::ranges::min(survey.goals, {}, distanceTo)));
}

// Nothing says which types are lamps, so the player is put in each thing that it can set off.
std::vector<Progress> progressAtEveryLamp(const Task& task, std::vector<Progress> lit) {
    constexpr int stepsToLight = 3;
    const std::unique_ptr<PlatformerGameScene> scene = task.makeScene();
    const LifeStart start = scene->lifeStart();
    std::vector<std::pair<std::size_t, Vec2>> places;
    for (const auto& object : scene->objects()) {
        const LevelObject* entry = entryOf(*scene, *object);
        const auto* trigger = dynamic_cast<const Trigger*>(object.get());
        if (trigger != nullptr && trigger->isSafe() && entry != nullptr &&
            entry->role() == EntityRole::None && !hasLamp(lit, object->levelIndex().value())) {
            places.emplace_back(object->levelIndex().value(), object->rect().center);
        }
    }
    for (const auto& [index, place] : places) {
        scene->restartLife(start);
        scene->player().teleport(place);
        scene->updateWorld(stepsToLight * scene->stepDuration());
        if (const auto& lamp = scene->progress().checkpoint; lamp && lamp->index == index) {
            lit.push_back(afterADeath(scene->progress()));
        }
    }
    return lit;
}

} // namespace cogwick::solve
