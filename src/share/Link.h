#pragma once

#include "cogwick/game/Catalogue.h"
#include "cogwick/level/LevelReader.h"

// A level in the fragment of a URL, which a browser never sends to a server.
namespace cogwick {

inline constexpr std::size_t longestLink = 8000; // characters after the site's address

/// What follows the address of the browser build. Throws std::runtime_error, in words for the
/// author, if the level is too large or has files of its own.
std::string linkFragmentFor(const Level& level, const Schemas& schemas);

bool isLevelLink(std::string_view text);
/// Never throws for bad input. The level can read no file.
ReadResult readLevelLink(std::string_view link, const Catalogue& catalogue);

} // namespace cogwick
