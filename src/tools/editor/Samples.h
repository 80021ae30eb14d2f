#pragma once

#include "cogwick/game/PlatformerGameScene.h"
#include "tools/editor/PaletteItems.h"

#include <deque>
#include <map>

namespace cogwick {

/// Only an entity's own code knows its size and its picture. So this makes one of each that it is
/// asked about, in a scene that never runs.
class Samples {
public:
    struct Sample {
        Vec2 size{1, 1};
        DrawList picture{};                   ///< Of all its parts.
        std::shared_ptr<const Level> level{}; ///< Keeps the images in the picture alive.
    };

    /// Prefabs are those of the document, whose file has that name.
    Samples(const Catalogue& catalogue, const LevelDocument& document, std::string fileName);

    /// Of that object's type, and with its `sprite` if it has one. All else is the default.
    const Sample& of(const LevelObject& object);
    const Sample& of(const PaletteItem& item);
    /// See partsOfInstance(). They last until the document's prefabs change.
    const std::vector<LevelObject>& partsOf(const Json& instance);

private:
    void forgetChangedPrefabs();
    Sample make(const LevelObject& object);

    const LevelDocument& _document;
    std::string _fileName;
    std::deque<LevelObject> _made; ///< An entity may keep a reference to what it was made from.
    PlatformerGameScene _scene;
    std::map<std::pair<const EntitySchema*, std::string>, Sample> _known; ///< By type and sprite.
    std::shared_ptr<const Json> _head; ///< From which the next two were made.
    std::map<std::string, Sample> _prefabs;
    std::map<std::string, std::vector<LevelObject>> _parts; ///< By prefab and overrides.
};

/// With its defaults and what the item gives, at the origin.
LevelObject objectFor(const PaletteItem& item);

} // namespace cogwick
