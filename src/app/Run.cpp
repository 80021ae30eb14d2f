#include "app/Commands.h"
#include "app/Files.h"
#include "level/TextFile.h"
#include "platform/Picture.h"
#include "replay/Recorder.h"
#include "replay/Report.h"
#include "replay/RouteDriver.h"
#include "replay/RunLimit.h"
#include "ui/GameView.h"

namespace cogwick {

int run(const RunOptions& options) {
    constexpr std::int64_t stepsWithoutScript = 100;
    const std::shared_ptr<const Level> level = loadLevel(options.level);
    std::optional<InputScript> script = loadScript(options.input);
    requireSeparateFiles({findLevel(options.level).string(), options.input},
                         {options.trace, options.record, options.screenshot});

    PlatformerGameScene scene(level);
    scene.setInputSource(script ? &*script : nullptr);
    std::optional<RouteDriver> driver;
    if (options.route) {
        if (!level->route) {
            throw FileError(findLevel(options.level).string(), RouteDriver::noRoute);
        }
        scene.setInputSource(&driver.emplace(scene));
    }
    const RunLimit limit(scene, options.steps.value_or(script   ? script->length()
                                                       : driver ? INT64_MAX
                                                                : stepsWithoutScript));

    // Outputs are opened first, so that a bad path fails before a long run and not after it.
    std::ofstream traceFile;
    std::optional<TraceWriter> trace;
    if (options.trace) {
        traceFile = openOutput(*options.trace);
        trace.emplace(scene, traceFile);
    }
    std::optional<Recorder> recorder;
    if (options.record) {
        recorder.emplace(scene, Recorder::Purpose::File);
        writeFileSafely(*options.record, toText(recorder->recording()));
    }
    std::ofstream screenshotFile;
    std::optional<GameView> view;
    if (options.screenshot) {
        screenshotFile = openOutput(*options.screenshot);
        view.emplace(scene).overlay.shown = options.colliders;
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

    if (options.trace) {
        closeOutput(traceFile, *options.trace);
    }
    if (options.record) {
        writeFileSafely(*options.record, toText(recorder->recording()));
    }
    if (options.screenshot) {
        Picture picture;
        view->render(picture.renderer(), true);
        screenshotFile << picture.png();
        closeOutput(screenshotFile, *options.screenshot);
    }
    fmt::print("{}\n", summaryOf(scene));
    return exitDone;
}

} // namespace cogwick
