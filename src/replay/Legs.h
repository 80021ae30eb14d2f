#pragma once

#include "cogwick/game/Catalogue.h"
#include "cogwick/io/Diagnostic.h"
#include <filesystem>

namespace cogwick {

/// Plays a level's route and the side routes in a file, which docs/routes.md describes. Returns an
/// error for each that fails, each lamp from which none leads on, and each prize that none takes.
/// The level's own route must work. Throws FileError.
std::vector<Diagnostic> followLegs(const std::shared_ptr<const Level>& level,
                                   const Catalogue& catalogue, const std::filesystem::path& file);

} // namespace cogwick
