#include "solve/Review.h"

#include "cogwick/game/Player.h"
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

Review::Run::Run(std::shared_ptr<const Level> level, const Catalogue& catalogue)
    : scene(std::move(level), catalogue), driver(scene) {
    scene.setInputSource(&driver);
}

Review::Review(const Task& task, const Moves& route)
    : _level(withRoute(*task.level, route)), _trueRun(_level, *task.catalogue),
      _unused(remarksOnSources(_trueRun.scene)) {}

bool Review::advance() {
    if (const std::string& failure = _trueRun.driver.failure(); !failure.empty()) {
        throw std::runtime_error("the route that was found doesn't repeat: " + failure);
    }
    if (!_trueRun.driver.hasEnded()) {
        advanceTrueRun();
    } else if (!_cameOn.empty()) {
        advanceCutRun();
    } else {
        return false;
    }
    return true;
}

void Review::advanceTrueRun() {
    constexpr std::size_t mostCutRuns = 8;
    const PlatformerGameScene& scene = _trueRun.scene;
    _trueRun.tick();
    _path.push_back(scene.player().position());
    for (const Circuit::Source& source : scene.circuit().sources()) {
        if (!source.isOn || !_unused.contains(source.levelIndex) ||
            _cameOn.contains(source.levelIndex)) {
            continue;
        }
        if (_cameOn.size() < mostCutRuns) {
            _cameOn.insert(source.levelIndex);
        } else {
            _unused.erase(source.levelIndex);
        }
    }
    const Progress& progress = scene.progress();
    if (progress.checkpoint && !progress.finished() &&
        !hasLamp(_lamps, progress.checkpoint->index)) {
        _lamps.push_back(afterADeath(progress));
    }
}

void Review::advanceCutRun() {
    constexpr double lateness = 3; // s
    const std::size_t source = *_cameOn.rbegin();
    if (!_cutRun) {
        _cutRun.emplace(_level, _trueRun.scene.catalogue());
        _cutRun->scene.circuit().cutWiresOf(source);
    }
    _cutRun->tick();
    const bool hasFailed =
        !_cutRun->driver.failure().empty() ||
        secondsAt(_cutRun->scene, _cutRun->scene.stepCount()) > seconds() + lateness;
    if (hasFailed) {
        _unused.erase(source);
    }
    if (hasFailed || _cutRun->driver.hasEnded()) {
        _cameOn.erase(source);
        _cutRun.reset();
    }
}

double Review::seconds() const {
    return secondsAt(_trueRun.scene, _trueRun.scene.stepCount());
}

std::vector<std::string> Review::unused() const {
    std::vector<std::string> remarks;
    for (const auto& [index, remark] : _unused) {
        remarks.push_back(remark);
    }
    return remarks;
}

std::string describe(const LevelObject& object) {
    const Vec2 at = object.extent().center();
    const std::string what = object.name().empty()
                                 ? std::string(object.type())
                                 : fmt::format("{} ({})", object.name(), object.type());
    return object.hasPlace() ? fmt::format("{} at ({:.1f}, {:.1f})", what, at.x, at.y) : what;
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
