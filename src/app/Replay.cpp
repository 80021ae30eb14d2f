#include "app/Commands.h"
#include "app/Files.h"
#include "replay/Report.h"
#include "tools/Inspector.h"
#include "ui/PlayScreen.h"

namespace cogwick {
namespace {

int verdict(const Replayer& replayer, const std::string& file) {
    if (!replayer.divergence().empty()) {
        throw FileError(file, replayer.divergence());
    }
    return exitDone;
}

} // namespace

int replay(const ReplayOptions& options) {
    const RecordingResult loaded = loadRecording(options.file);
    if (options.headless) {
        PlatformerGameScene scene(loaded.level);
        const Replayer replayer(scene, loaded.recording.value());
        while (!replayer.atEnd()) {
            scene.updateWorld(scene.stepDuration());
        }
        fmt::print("{}\n", summaryOf(scene));
        return verdict(replayer, options.file);
    }
    Window window("Cogwick: replay");
    Inspector inspector(window.renderer(), window.pixelRatio(), false);
    PlayScreen screen(window, {.level = loaded.level, .replay = loaded.recording}, inspector,
                      false);
    screen.run();
    return verdict(*screen.session().replayer(), options.file);
}

} // namespace cogwick
