#pragma once

#include <cstdint>
#include <string>

namespace cogwick {

/// What a file was meant to be, going by the keys and tags that it has. Unlike the readers, this
/// knows a file that is cut short, misspelt or not valid JSON or XML.
enum class Resemblance : std::uint8_t { None, Level, TiledPart, GameData };

Resemblance resemblanceOf(std::string bytes);

} // namespace cogwick
