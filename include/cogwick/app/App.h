#pragma once

#include "cogwick/game/Catalogue.h"

#include <filesystem>
#include <string>
#include <vector>

namespace cogwick {

/// All that makes one game differ from another. docs/own-game.md builds one step by step.
struct GameDef {
    /// In the window's title and on the title screen. In lower case, with a hyphen for each space,
    /// it is the name of the save folder too.
    std::string name = "Cogwick";
    Catalogue catalogue = Catalogue::builtIn();
    /// Searched in order for assets/, levels/ and the campaign, before Cogwick's own folder. A
    /// relative path starts from the program's folder.
    std::vector<std::filesystem::path> dataFolders{};
    /// The file in a data folder that lists the levels. If the default isn't there, pack.json is
    /// used, and a game that brings neither has Cogwick's.
    std::filesystem::path campaign = "campaign.json";
};

/// Runs the command that the arguments name, or else the title screen, and returns the exit status.
/// `cogwickData` is the folder with Cogwick's own art, sound and levels.
int runApp(const GameDef& def, int argc, char** argv, const std::filesystem::path& cogwickData);

/// The same with the data of the Cogwick that the program was built against. The CMake target
/// Cogwick::app says where that is.
inline int runApp(const GameDef& def, int argc, char** argv) {
    return runApp(def, argc, argv, COGWICK_DATA_FOLDER);
}

} // namespace cogwick
