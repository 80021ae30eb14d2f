#pragma once

#include <filesystem>

namespace cogwick {

/// The folder that holds assets/ and levels/.
std::filesystem::path dataFolder();
/// For saves and settings: COGWICK_HOME, or else SDL's preference path. Empty if there is none.
std::filesystem::path userFolder();
std::filesystem::path fontFile();
std::filesystem::path fallbackFontFile();

} // namespace cogwick
