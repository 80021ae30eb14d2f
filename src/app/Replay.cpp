#include "app/Commands.h"
#include "app/Files.h"
#include "app/Windowed.h"
#include "replay/Report.h"
#include "ui/screens/PlayScreen.h"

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
    Windowed game("Cogwick: replay");
    auto& screen =
        game.shell.show<PlayScreen>(SessionDef{.level = loaded.level, .replay = loaded.recording});
    game.shell.run();
    return verdict(*screen.session().replayer(), options.file);
}

} // namespace cogwick
