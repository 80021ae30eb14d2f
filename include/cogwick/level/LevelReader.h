#pragma once

#include "cogwick/io/Diagnostic.h"
#include "cogwick/level/Level.h"

#include <filesystem>
#include <memory>

namespace cogwick {

struct ReadResult {
    std::shared_ptr<const Level> level;         ///< Null if any diagnostic is an error.
    std::vector<Diagnostic> diagnostics;        ///< In the file's order.
    std::vector<Diagnostic> guesses{};          ///< Notes on what an importer had to decide.
    std::vector<std::filesystem::path> files{}; ///< All others that it refers to, found or not.
    bool imported = false;                      ///< It isn't in the native format.
    /// For each of a native level's objects, the entry of `objects` that it came from. A Prefab's
    /// entry gives many.
    std::vector<std::size_t> entries{};
};

/// Reads a level in any supported format, which it tells by content. Never throws for bad input.
ReadResult readLevelFile(const std::filesystem::path& path, const Schemas& schemas);

/// The same for a file's bytes. `fileName` labels the diagnostics, and other files are found from
/// its folder.
ReadResult readLevel(std::string bytes, const std::string& fileName, const Schemas& schemas);

} // namespace cogwick
