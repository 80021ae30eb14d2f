#include "replay/Legs.h"

#include "core/PlainText.h"
#include "game/scene/Prizes.h"
#include "io/Encoding.h"
#include "io/TextFile.h"
#include "level/ValueReader.h"
#include "replay/RouteDriver.h"

#include <fmt/format.h>

#include <algorithm>

namespace cogwick {
namespace {

std::optional<std::size_t> lampOf(const Progress& progress) {
    return progress.checkpoint ? std::optional(progress.checkpoint->index) : std::nullopt;
}

class LegRunner {
public:
    LegRunner(const std::shared_ptr<const Level>& level, const Catalogue& catalogue,
              Problems& problems)
        : _scene(level, catalogue), _problems(problems) {
        RouteDriver driver(_scene);
        _scene.setInputSource(&driver);
        while (!driver.hasEnded()) {
            const bool isAtNewLamp = lampOf(_scene.progress()) != lampOf(_lamps.back().progress);
            _scene.updateWorld(_scene.stepDuration()); // By its end, the wires are remembered.
            if (isAtNewLamp) {
                _lamps.push_back({_scene.progress(), driver.stepIndex()});
            }
        }
        _scene.setInputSource(nullptr);
        _taken = prizesTaken(_scene.progress());
    }

    void follow(const JsonValue& leg) {
        const std::vector<FieldSpec> table{{.key = "lamp",
                                            .kind = FieldKind::Integer,
                                            .required = true,
                                            .range = {0, static_cast<double>(_lamps.size() - 1)}}};
        const auto whyUnknown = [this](const std::string& name) {
            return std::ranges::count(_scene.level().objects, name, &LevelObject::name) > 0
                       ? ""
                       : "no object is named " + inQuotes(name);
        };
        const std::size_t errorsBefore = _problems.errorCount();
        ValueReader read(_problems);
        FieldValues values(table);
        const std::optional<Members> members = read.fields(leg, values, {"route"});
        const JsonValue* steps = members ? read.required(*members, "route", leg) : nullptr;
        const Route route = steps != nullptr ? readSteps(*steps, whyUnknown, _problems) : Route{};
        if (_problems.errorCount() == errorsBefore) {
            if (const auto failure = playFrom(
                    _lamps.at(static_cast<std::size_t>(values.integer("lamp"))), route, 0)) {
                _problems.error(failure->first, failure->second);
            }
        }
    }

    void reportGaps(const Place& place) {
        const Level& level = _scene.level();
        for (std::size_t number = 1; number < _lamps.size(); ++number) {
            Lamp& lamp = _lamps[number];
            // The player comes back at rest, so the step that passed the lamp may be of no use.
            const auto failure =
                lamp.leadsOn ? std::nullopt : playFrom(lamp, *level.route, lamp.step);
            if (failure && playFrom(lamp, *level.route, lamp.step + 1)) {
                _problems.error(place, fmt::format("lamp {} needs a leg, since after a death there "
                                                   "route[{}] and the steps after it fail: {}",
                                                   number, lamp.step, failure->second));
            }
        }
        for (std::size_t i = 0; i < level.objects.size(); ++i) {
            if (const LevelObject& object = level.objects[i];
                isPrize(object) && !_taken.contains(i)) {
                _problems.error(place,
                                fmt::format("nothing takes the {} at ({:g}, {:g})", object.type(),
                                            object.rect().center.x, object.rect().center.y));
            }
        }
    }

private:
    struct Lamp {
        Progress progress{};  ///< As the route had it there.
        std::size_t step = 0; ///< Of the route.
        bool leadsOn = false;
    };

    /// Where and why it failed to reach a later lamp or the goal, if it did.
    std::optional<std::pair<Place, std::string>> playFrom(Lamp& lamp, const Route& route,
                                                          std::size_t firstStep) {
        _scene.restartLife({.progress = lamp.progress});
        RouteDriver driver(_scene, route, firstStep);
        _scene.setInputSource(&driver);
        while (!driver.hasEnded() && lampOf(_scene.progress()) == lampOf(lamp.progress)) {
            _scene.updateWorld(_scene.stepDuration());
        }
        _scene.setInputSource(nullptr);
        if (!driver.failure().empty()) {
            return std::pair(driver.place(), driver.failure());
        }
        lamp.leadsOn = true;
        _taken.merge(prizesTaken(_scene.progress()));
        return std::nullopt;
    }

    PlatformerGameScene _scene;
    Problems& _problems;
    std::vector<Lamp> _lamps{
        Lamp{}}; ///< From the start, in the order in which the route comes to them.
    std::set<std::size_t> _taken;
};

} // namespace

std::vector<Diagnostic> followLegs(const std::shared_ptr<const Level>& level,
                                   const Catalogue& catalogue, const std::filesystem::path& file) {
    static const std::vector<FieldSpec> table{
        {.key = "format", .kind = FieldKind::Integer, .range = {1, 1}}};
    const std::string text = toUtf8(readFileBytes(file));
    Problems problems;
    ValueReader read(problems);
    FieldValues values(table);
    const std::optional<JsonDocument> document = JsonDocument::parse(text, problems);
    const std::optional<Members> members =
        document ? read.fields(document->root(), values, {"legs"}) : std::nullopt;
    const JsonValue* legs = members ? read.required(*members, "legs", document->root()) : nullptr;
    if (legs != nullptr && read.expect(*legs, JsonKind::List) && problems.errorCount() == 0) {
        LegRunner runner(level, catalogue, problems);
        legs->forEachElement([&](const JsonValue& leg) { runner.follow(leg); });
        runner.reportGaps(legs->place());
    }
    return problems.locate(file.string(), text);
}

} // namespace cogwick
