#pragma once

#include "import/emitting/HeldBack.h"
#include "import/guessing/Notes.h"
#include "import/guessing/PlayerStart.h"
#include "import/guessing/Roles.h"
#include "import/map/OwnEntities.h"

#include <string>
#include <vector>

namespace cogwick::maps {

/// Goes through a map's layers from back to front, asks what each tile and object is for, and hands
/// it to whatever makes its entity.
class LayerWalker {
public:
    LayerWalker(Roles& roles, const OwnEntities& own, PlayerStart& start, Emitter& emitter,
                GuessedObjects& guessed, HeldBack& heldBack, Problems& problems, Notes& notes)
        : _map(emitter.map), _roles(roles), _own(own), _start(start), _emitter(emitter),
          _guessed(guessed), _heldBack(heldBack), _problems(problems), _notes(notes) {}

    void addLayers();

private:
    /// The first of the layers that are drawn in front of the player, or else the number of them
    /// all.
    std::size_t firstInFront() const;
    void addTiles(const Layer& layer);
    Object tileAsObject(std::uint32_t id, const Layer& layer) const;
    bool leavesTheGrid(const Object& tile, Role role) const;
    void addObjects(const Layer& layer);
    void addObject(const Object& object, const Layer& layer, Role role);
    void noteUnused(const Object& object);
    bool isExactlyOurs(const Object& object) const;
    bool isOwnEntity(const Object& object, Role role) const;

    const Map& _map;
    Roles& _roles;
    const OwnEntities& _own;
    PlayerStart& _start;
    Emitter& _emitter;
    GuessedObjects& _guessed;
    HeldBack& _heldBack;
    Problems& _problems;
    Notes& _notes;
    int _depth = 0;                 ///< Of the layer being added, in the drawing order.
    bool _hasStandingPoint = false; ///< Whether a point marks an entity that has feet.
    /// Layers in which no object came to anything, and classes that didn't.
    std::set<std::string> _unused;
};

} // namespace cogwick::maps
