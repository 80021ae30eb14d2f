#pragma once

#include "cogwick/level/LevelReader.h"
#include "io/FileSource.h"

namespace cogwick {

// As in LevelReader.h, but the level finds its files only in `source`. `part` names one of
// the levels of a file that holds several.

ReadResult readLevelFile(const std::filesystem::path& path, const Schemas& schemas,
                         const FileSource& source, std::string_view part = {});
ReadResult readLevel(std::string bytes, const std::string& fileName, const Schemas& schemas,
                     const FileSource& source, std::string_view part = {});

/// The first error, which a result with no level has.
const Diagnostic& firstError(const ReadResult& read);

} // namespace cogwick
