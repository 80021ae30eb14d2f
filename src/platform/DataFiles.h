#pragma once

#include <filesystem>

namespace cogwick {

/// The folder that holds assets/ and levels/.
std::filesystem::path dataFolder();
std::filesystem::path fontFile();
std::filesystem::path fallbackFontFile();

} // namespace cogwick
