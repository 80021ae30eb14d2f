#include "app/Commands.h"
#include "app/Files.h"
#include "app/Windowed.h"
#include "core/PlainText.h"
#include "platform/DataFiles.h"
#include "tools/editor/EditorScreen.h"

namespace cogwick {

int edit(const std::string& level) {
    auto editor =
        std::make_unique<Editor>(findLevel(level), userFolder()); // A bad file needs no window.
    Windowed game("Cogwick: editing " + printable(editor->file.path().filename().string()));
    game.shell.show<EditorScreen>(std::move(editor), std::nullopt);
    game.shell.run();
    return exitDone;
}

} // namespace cogwick
