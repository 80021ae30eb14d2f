#pragma once

#include "cogwick/game/Catalogue.h"
#include "cogwick/level/LevelReader.h"

namespace cogwick {

/// Builds a level that is well formed, and warns of what in it can't work.
std::vector<Diagnostic> findFlaws(const ReadResult& read, const std::string& fileName,
                                  const Catalogue& catalogue);

} // namespace cogwick
