#pragma once

#include "cogwick/game/PlatformerGameScene.h"
#include "tools/Gui.h"

namespace cogwick {

/// An object that the user chose. Every id is new after a death, so it is found again by its place
/// in the level.
class Selection {
public:
    void set(const RenderableObject& object);
    /// Null if this life or this step doesn't have it.
    const RenderableObject* in(const PlatformerGameScene& scene) const;
    /// Changes when another object is chosen.
    int revision() const { return _revision; }

private:
    std::optional<std::size_t> _levelIndex;
    bool _isPlayer = false;
    int _revision = 0;
    // What the last search found, and in which life.
    mutable ObjectId _id = ObjectId::None;
    mutable std::optional<std::uint32_t> _searchedLife;
};

/// Such as `crate (Box) #7`, safe to show.
std::string titleOf(const Object& object);

/// A drop-down list of the scene's objects, with a search. Returns the one that was just picked.
const RenderableObject* showObjectPicker(const char* id, const std::string& shown,
                                         const PlatformerGameScene& scene, ImGuiTextFilter& search);

} // namespace cogwick
