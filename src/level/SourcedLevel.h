#pragma once

#include "cogwick/level/LevelReader.h"
#include "io/FileSource.h"

namespace cogwick {

// As in LevelReader.h, but the level finds its files only in `source`.

ReadResult readLevelFile(const std::filesystem::path& path, const Schemas& schemas,
                         const FileSource& source);
ReadResult readLevel(std::string bytes, const std::string& fileName, const Schemas& schemas,
                     const FileSource& source);

/// The first error, which a result with no level has.
const Diagnostic& firstError(const ReadResult& read);

} // namespace cogwick
