#include "app/Commands.h"
#include "app/Files.h"
#include "app/Outputs.h"
#include "io/FileDraft.h"
#include "platform/Picture.h"
#include "replay/Recorder.h"
#include "replay/Report.h"
#include "replay/RouteDriver.h"
#include "replay/RunLimit.h"
#include "ui/input/Prompts.h"
#include "view/GameView.h"

#include <deque>
#include <ostream>

namespace cogwick {

int run(const Game& game, const RunOptions& options) {
    constexpr std::int64_t stepsWithoutScript = 100;
    const std::filesystem::path file = findLevel(game, options.level.file);
    const ReadResult read = readAndReport(game, options.level);
    std::optional<InputScript> script = loadScript(options.input);
    checkOutputs(inputsOf(file, read, options.input),
                 {{options.trace}, {options.record}, {options.screenshot}});

    PlatformerGameScene scene(read.level, game.catalogue, options.threads);
    scene.setInputSource(script ? &*script : nullptr);
    std::optional<RouteDriver> driver;
    if (options.route) {
        if (!read.level->route) {
            throw FileError(file.string(), RouteDriver::noRoute);
        }
        scene.setInputSource(&driver.emplace(scene));
    }
    const RunLimit limit(scene, options.steps.value_or(script   ? script->length()
                                                       : driver ? INT64_MAX
                                                                : stepsWithoutScript));

    std::deque<FileDraft> drafts;
    std::ostream traceLines(options.trace ? &drafts.emplace_back(*options.trace) : nullptr);
    std::optional<TraceWriter> trace;
    if (options.trace) {
        trace.emplace(scene, traceLines, options.forces);
    }
    std::optional<Recorder> recorder;
    if (options.record) {
        recorder.emplace(scene, Recorder::Purpose::File);
    }
    std::optional<GameView> view;
    if (options.screenshot) {
        view.emplace(scene).overlay.shown = options.colliders;
        view->keyLabels = defaultKeyLabel;
    }

    const std::chrono::nanoseconds frame =
        options.fps ? std::chrono::nanoseconds(std::llround(1e9 / *options.fps))
                    : scene.stepDuration();
    while (!limit.reached() && !(driver && !options.steps && driver->hasEnded())) {
        scene.updateWorld(frame);
        if (view) {
            view->advance(std::chrono::duration<float>(frame).count());
        }
    }

    const auto addDraft = [&](const std::string& path, std::string_view bytes) {
        drafts.emplace_back(path).write(bytes);
        drafts.back().flush();
    };
    if (options.trace) {
        drafts.front().flush();
    }
    if (options.record) {
        addDraft(*options.record, toText(recorder->recording()));
    }
    if (options.screenshot) {
        Picture picture(game.data);
        view->render(picture.renderer(), true);
        addDraft(*options.screenshot, picture.png());
    }
    for (FileDraft& draft : drafts) { // No earlier output is replaced until all of these are whole.
        draft.commit();
    }
    fmt::print("{}\n", summaryOf(scene));
    return exitDone;
}

} // namespace cogwick
