#pragma once

#include "cogwick/level/Level.h"
#include "game/entities/Terrain.h"

#include <map>

namespace cogwick {

class PlatformerGameScene;

/// Fills a scene from a level, at the start and after every death. Ground that abuts ground of the
/// same kind becomes one outline, because bodies snag on the joins between separate shapes.
/// What is too intricate to weld quickly stays apart, and leaves its joins to PreSolve.cpp.
class LevelLoader {
public:
    /// The level must outlive the loader.
    explicit LevelLoader(const Level& level);

    const LevelObject& player() const;
    void addAllButThePlayer(PlatformerGameScene& scene) const;

private:
    struct WeldedGround {
        Region region;
        std::vector<Terrain::Patch> patches;
    };

    void weldTouching(const std::vector<std::size_t>& alike, WeldBudget& budget);

    const Level& _level;
    std::map<std::size_t, WeldedGround> _welded; ///< By the index of the first object in each.
    std::vector<bool> _isWelded;
};

/// Where an object stands among the level's, which is how Progress remembers it. Objects that
/// aren't from the level all come one past the end.
std::size_t indexIn(const Level& level, const LevelObject& object);

} // namespace cogwick
