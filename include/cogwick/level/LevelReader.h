#pragma once

#include "cogwick/level/Diagnostic.h"
#include "cogwick/level/Level.h"

#include <filesystem>
#include <memory>

namespace cogwick {

struct ReadResult {
    std::shared_ptr<const Level> level;  ///< Null if any diagnostic is an error.
    std::vector<Diagnostic> diagnostics; ///< In the file's order.
};

/// Reads a level in any supported format, which it tells by content. Never throws for bad input.
ReadResult readLevelFile(const std::filesystem::path& path, const Schemas& schemas);

/// The same for a file's bytes. `fileName` only labels the diagnostics.
ReadResult readLevel(std::string bytes, const std::string& fileName, const Schemas& schemas);

} // namespace cogwick
