#include "app/Commands.h"
#include "app/Files.h"
#include "app/GameWindow.h"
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

int replay(const Game& game, const ReplayOptions& options) {
    const RecordingResult loaded = loadRecording(game, options.file);
    if (options.headless) {
        PlatformerGameScene scene(loaded.level, game.catalogue);
        const Replayer replayer(scene, loaded.recording.value());
        while (!replayer.atEnd()) {
            scene.updateWorld(scene.stepDuration());
        }
        fmt::print("{}\n", summaryOf(scene));
        return verdict(replayer, options.file);
    }
    const auto window = std::make_shared<GameWindow>(game, "replay");
    auto& screen = window->shell().show<PlayScreen>(
        SessionDef{.level = loaded.level, .replay = loaded.recording});
    window->run();
    return verdict(*screen.session().history().replayer(), options.file);
}

} // namespace cogwick
