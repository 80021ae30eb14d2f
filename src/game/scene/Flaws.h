#pragma once

#include "cogwick/game/Catalogue.h"
#include "level/SourcedLevel.h"

namespace cogwick {

/// A program's own factory may throw. This makes that an error at its object, like the reader's.
ReadResult withFactoriesTried(ReadResult read, const std::string& fileName,
                              const Catalogue& catalogue);
/// readLevelFile(), and then that.
ReadResult readPlayableLevel(const std::filesystem::path& file, const Catalogue& catalogue,
                             const FileSource& source = {}, std::string_view part = {});

/// Builds a level that is well formed, and warns of what in it can't work.
std::vector<Diagnostic> findFlaws(const ReadResult& read, const std::string& fileName,
                                  const Catalogue& catalogue);

} // namespace cogwick
