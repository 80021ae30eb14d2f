#pragma once

#include "ui/Shell.h"

// What the menus and the editor do with the player's own levels.
namespace cogwick {

// These go behind the curtain. If they can't, they say why and stay.

void editLevel(Shell& shell, const std::filesystem::path& file);
void editNewLevel(Shell& shell);
/// Copies it to the player's levels, and opens the editor on that. `file` is where it came from.
void remix(Shell& shell, const Level& level, const std::filesystem::path& file);
/// With that one selected.
void goToMyLevels(Shell& shell, const std::filesystem::path& file);

/// Zips a pack and hands it to the player. Returns its file, or an empty path if a browser has
/// downloaded it. Throws FileError.
std::filesystem::path handOverPack(Shell& shell, const std::string& name,
                                   const CarriedFiles& files);
/// What to tell the player then.
std::string whereThePackIs(const std::filesystem::path& file);
/// In the system's file manager.
void showFolderOf(const std::filesystem::path& file);

} // namespace cogwick
