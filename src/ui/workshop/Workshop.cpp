#include "ui/workshop/Workshop.h"

#include "os/Host.h"
#include "share/Packing.h"
#include "ui/screens/TitleScreen.h"
#include "ui/workshop/MyLevels.h"

namespace cogwick {

void editLevel(Shell& shell, const std::filesystem::path& file) {
    shell.behindCurtain([&shell, file] {
        shell.show<TitleScreen>(); // So that no run waits for the editor.
        shell.attempt([&] {
            shell.def().showEditor(shell, file, std::nullopt);
            shell.closeDialogs();
        });
    });
}

void editNewLevel(Shell& shell) {
    shell.attempt([&] { editLevel(shell, shell.library().newLevelFile()); });
}

void remix(Shell& shell, const Level& level, const std::filesystem::path& file) {
    shell.attempt(
        [&] { editLevel(shell, shell.library().add(level, titleOf(&level, file) + " remix")); });
}

void goToMyLevels(Shell& shell, const std::filesystem::path& file) {
    shell.behindCurtain([&shell, file] {
        shell.show<TitleScreen>();
        shell.open<MyLevels>(file);
    });
}

std::filesystem::path handOverPack(Shell& shell, const std::string& name,
                                   const CarriedFiles& files) {
    std::filesystem::path file = shell.library().outboxFile(name);
    const std::string bytes = packed(files, file.filename().string(), shell.game().catalogue);
    if (const os::Download download = os::downloader()) {
        download(file.filename().string(), bytes);
        return {};
    }
    // It replaces an earlier one only if that began with one of these levels.
    if (const Pack earlier = openPack(file).pack;
        !earlier.levels.empty() && !files.contains(earlier.levels.front().listed)) {
        file = freePath((file.parent_path() / file.stem()).string(), Pack::extension);
    }
    writeFileSafely(file, bytes);
    return file;
}

std::string whereThePackIs(const std::filesystem::path& file) {
    return fmt::format("{}\nA friend who drops it on the game can play it.",
                       file.empty() ? "The pack is among your downloads." : file.string());
}

void showFolderOf(const std::filesystem::path& file) {
    std::error_code error;
    SDL_OpenURL(absolute(file, error).parent_path().string().c_str());
}

} // namespace cogwick
