#pragma once

#include "cogwick/game/PlatformerGameScene.h"
#include "platform/DataFolders.h"
#include "platform/Sdl.h"

namespace cogwick {

/// Where the player's centre has been.
struct Tracks {
    std::span<const Vec2> path{};
    std::span<const Vec2> stood{};
    std::span<const Vec2> died{};
};

/// `pixel` is the size in metres of what should look like one.
void drawTracks(DrawList& list, const Tracks& tracks, float pixel);

/// The bytes of a PNG of all that lies within the level's bounds, with the tracks drawn over it.
std::string pictureOfLevel(const PlatformerGameScene& scene, const DataFolders& data,
                           const KeyLabels& keyLabels, bool colliders, const Tracks& tracks);

/// What lies ahead of its start, for a card in a menu.
ImageFile glimpseOfLevel(const PlatformerGameScene& scene, const DataFolders& data, PixelSize size);

} // namespace cogwick
