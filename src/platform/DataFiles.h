#pragma once

#include <filesystem>

namespace cogwick {

/// The folder that holds assets/ and levels/: the installed one, or else the checkout.
std::filesystem::path dataFolder();
/// Whether it came with an installed game, and so must not be written.
bool isInstalledFile(const std::filesystem::path& path);
/// For saves and settings: COGWICK_HOME, or else the system's usual place. Empty if there is none.
std::filesystem::path userFolder();
std::filesystem::path fontFile();
std::filesystem::path fallbackFontFile();

} // namespace cogwick
