#pragma once

#include "cogwick/game/PlatformerGameScene.h"

#include <deque>
#include <map>

namespace cogwick {

/// Only an entity's own code knows its size and its picture. So this makes one of each that it is
/// asked about, in a scene that never runs.
class Samples {
public:
    struct Sample {
        Vec2 size{1, 1};
        DrawList picture{}; ///< Of all its parts.
    };

    explicit Samples(const Catalogue& catalogue);

    /// Of that object's type, and with its `sprite` if it has one. All else is the default.
    const Sample& of(const LevelObject& object);

private:
    Sample make(const LevelObject& object);

    std::deque<LevelObject> _made; ///< An entity may keep a reference to what it was made from.
    PlatformerGameScene _scene;
    std::map<std::pair<const EntitySchema*, std::string>, Sample> _known; ///< By type and sprite.
};

} // namespace cogwick
