#pragma once

#include "io/FileSource.h"
#include "level/LevelWriter.h"

// Taking a level elsewhere: into a pack, a link, a recording or another folder.
namespace cogwick {

/// Stores a file where the level is going, and returns the path by which the level finds it there.
using KeepFile = std::function<std::string(const std::filesystem::path& name, std::string bytes)>;

// Both of these put it in art/, under its own name unless that is taken by another content.

KeepFile keepAmong(CarriedFiles& files);
/// The result throws FileError.
KeepFile keepInFolder(const std::filesystem::path& folder);

enum class OwnMusic : std::uint8_t { Kept, LeftOut };

/// The level in the native format, with its route, needing no file but the images and music that it
/// hands to `keep`. Of one that is missing, only the name stays. Throws FileError.
Json portableLevel(const Level& level, const Schemas& schemas, const KeepFile& keep,
                   OwnMusic music = OwnMusic::Kept);

} // namespace cogwick
