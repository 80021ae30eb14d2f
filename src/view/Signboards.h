#pragma once

#include "cogwick/level/Level.h"
#include "platform/Renderer.h"

#include <functional>

namespace cogwick {

/// Says what to press for a control, which is named as a Sign's `keys` name it.
using KeyLabels = std::function<std::string(std::string_view control)>;

/// The boards of a level's Signs.
class Signboards {
public:
    explicit Signboards(const Level& level);

    /// For a world list. A board turns faint when `player` is behind it.
    void draw(DrawList& list, Renderer& renderer, const KeyLabels& labels, Vec2 player) const;

private:
    std::vector<const LevelObject*> _signs;
};

} // namespace cogwick
