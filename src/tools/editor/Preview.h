#pragma once

#include "cogwick/game/PlatformerGameScene.h"
#include "level/LevelDocument.h"

namespace cogwick {

/// What the game makes of a level's JSON: its problems, and a scene of all that is sound in it.
struct Preview {
    Preview(Json json, const std::string& fileName, const Catalogue& catalogue);
    /// Of the level, or of the prefab that is open. What the author has hidden isn't drawn.
    static Preview of(const LevelDocument& document, const std::string& fileName,
                      const Catalogue& catalogue);

    /// The object that an entry has become, or the first of them. Null if there is none.
    const RenderableObject* madeFrom(std::size_t entry) const;

    std::vector<Diagnostic> diagnostics;
    std::vector<Diagnostic> flaws; ///< What is well formed but can't work, as `check` finds it.
    std::shared_ptr<const Level> level; ///< Null if there is an error, or a prefab is open.
    std::shared_ptr<const Level> shown; ///< What is sound. Null only if nothing can be made.
    std::unique_ptr<PlatformerGameScene> scene; ///< Of that. It is never stepped.

private:
    std::vector<std::size_t> _entries; ///< See ReadResult.
    std::map<std::size_t, ObjectId> _made;
};

/// The index of the object that a problem is about, if it is about one.
std::optional<std::size_t> objectAtFault(const Diagnostic& diagnostic);

} // namespace cogwick
