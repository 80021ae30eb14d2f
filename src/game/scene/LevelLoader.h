#pragma once

#include "cogwick/level/Level.h"
#include "game/entities/Terrain.h"
#include "game/scene/GroundRules.h"

#include <map>

namespace cogwick {

class PlatformerGameScene;
class Player;

/// Fills a scene from a level, at the start and after every death. Ground that abuts ground of the
/// same kind becomes one outline, because bodies snag on the joins between separate shapes.
/// What is too intricate to weld quickly stays apart, and leaves its joins to PreSolve.cpp.
class LevelLoader {
public:
    /// The level must outlive the loader.
    LevelLoader(const Level& level, const Catalogue& catalogue);

    /// Where the level puts the player.
    Vec2 start() const;
    Player& addPlayer(PlatformerGameScene& scene) const;
    void addAllButThePlayer(PlatformerGameScene& scene) const;

private:
    /// What welding has found out about one of the level's objects.
    struct Piece {
        const GroundRules* rules = nullptr; ///< Null unless it may be welded.
        bool isInTerrain = false;           ///< Its region is part of one in `_welded`.
        decltype(TracedGround::addPicture) addPicture{};
    };
    struct WeldedGround {
        Region region;
        std::vector<Terrain::Patch> patches;
    };

    void weldTouching(const std::vector<std::size_t>& alike, WeldBudget& budget);
    /// Empty if they all look alike, or aren't painted as ground.
    std::vector<Terrain::Patch> patchesOf(const std::vector<std::size_t>& members) const;
    std::size_t playerIndex() const;
    RenderableObject& add(PlatformerGameScene& scene, std::size_t index) const;

    const Level& _level;
    std::map<std::size_t, WeldedGround> _welded; ///< By the index of the first object in each.
    std::vector<Piece> _pieces;                  ///< One for each of the level's objects.
};

} // namespace cogwick
