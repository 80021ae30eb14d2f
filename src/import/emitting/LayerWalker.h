#pragma once

#include "import/emitting/Emitter.h"
#include "import/guessing/Notes.h"
#include "import/guessing/PlayerStart.h"
#include "import/guessing/Roles.h"
#include "import/map/OwnEntities.h"

#include <string>
#include <vector>

namespace cogwick::maps {

/// Goes through a map's layers from back to front, asks what each tile and object is for, and hands
/// it to the Emitter.
class LayerWalker {
public:
    LayerWalker(const Map& map, Roles& roles, const OwnEntities& own, PlayerStart& start,
                Emitter& emitter, Problems& problems, Notes& notes)
        : _map(map), _roles(roles), _own(own), _start(start), _emitter(emitter),
          _problems(problems), _notes(notes) {}

    /// Holds back each guessed exit and enemy, since a wrong guess must neither win the level nor
    /// kill the player before a key is pressed.
    void addLayers();
    /// Adds those, once the start is known. Any that are too near it are only pictures.
    void addHeldBack(Vec2 start, const MapToWorld& toWorld);

private:
    struct HeldBack {
        Object object;
        Role role;
        const Layer* layer;
        int depth;
    };

    bool startsTheForeground(std::size_t layerIndex) const;
    void addTiles(const Layer& layer);
    Object tileAsObject(std::uint32_t id, const Layer& layer) const;
    bool leavesTheGrid(const Object& tile, Role role) const;
    void addObjects(const Layer& layer);
    void addObject(const Object& object, const Layer& layer, Role role);
    bool isExactlyOurs(const Object& object) const;
    bool isOwnEntity(const Object& object, Role role) const;

    const Map& _map;
    Roles& _roles;
    const OwnEntities& _own;
    PlayerStart& _start;
    Emitter& _emitter;
    Problems& _problems;
    Notes& _notes;
    int _depth = 0;                 ///< Of the layer being added, in the drawing order.
    bool _hasStandingPoint = false; ///< Whether a point marks an entity that has feet.
    std::vector<HeldBack> _heldBack;
    std::vector<std::string> _unusedLayers; ///< Names of those in which no object came to anything.
};

} // namespace cogwick::maps
