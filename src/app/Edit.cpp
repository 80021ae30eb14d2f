#include "app/Commands.h"
#include "app/Files.h"
#include "app/GameWindow.h"
#include "tools/editor/EditorScreen.h"

namespace cogwick {

int edit(const Game& game, const LevelChoice& level) {
    // First, since a bad file needs no window.
    auto editor = std::make_unique<Editor>(findLevel(game, level.file), game, level.part);
    const auto window =
        std::make_shared<GameWindow>(game, "editing " + editor->file.path().filename().string());
    window->shell().show<EditorScreen>(std::move(editor), std::nullopt);
    window->run();
    return exitDone;
}

} // namespace cogwick
