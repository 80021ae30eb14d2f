#pragma once

#include "cogwick/game/PlatformerGameScene.h"
#include "level/LevelDocument.h"

namespace cogwick {

/// What the game makes of a document: its problems, and a scene of all that is sound in it.
struct Preview {
    Preview(const LevelDocument& document, const std::string& fileName, const Catalogue& catalogue);

    std::uint64_t revision;
    std::vector<Diagnostic> diagnostics;
    std::shared_ptr<const Level> level; ///< Null if there is an error.
    /// Never stepped. Null only if nothing can be made.
    std::unique_ptr<PlatformerGameScene> scene;
};

/// The index of the object that a problem is about, if it is about one.
std::optional<std::size_t> objectAtFault(const Diagnostic& diagnostic);

} // namespace cogwick
