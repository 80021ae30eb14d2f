#pragma once

#include "import/emitting/Emitter.h"
#include "import/guessing/Notes.h"
#include "import/guessing/Paths.h"

namespace cogwick::maps {

/// Makes the entity that stands for an object with a guessed role, in the emitter's layer.
class GuessedObjects {
public:
    /// `jumpHeight` is the player's, in m.
    GuessedObjects(Emitter& emitter, float jumpHeight, Notes& notes)
        : _emitter(emitter), _paths(emitter.map), _jumpHeight(jumpHeight), _notes(notes) {}

    /// `isInGroundLayer` is whether its layer is solid, and so is taken to be drawn by another.
    void add(const Object& object, Role role, bool isInGroundLayer = false);
    /// The same for a role that stands alone, at a rectangle other than its own.
    void addAt(const Object& object, Role role, RotatedRectF rect);

    /// In the world.
    RotatedRectF rectOf(const Object& object) const;
    const Paths& paths() const { return _paths; }

private:
    /// Its tile's shapes or its own, in the world. None for a plain rectangle.
    std::vector<Polygon> outlinesOf(const Object& object, Role role) const;
    std::vector<LevelObject> areasOf(const Object& object, Role role) const;
    void addMoving(const Object& object, Role role, const std::optional<Path>& path);

    Emitter& _emitter;
    Paths _paths;
    float _jumpHeight;
    Notes& _notes;
};

} // namespace cogwick::maps
