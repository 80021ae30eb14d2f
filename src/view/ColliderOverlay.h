#pragma once

#include "cogwick/game/PlatformerGameScene.h"

#include <deque>

namespace cogwick {

/// Which of the overlay's layers are on.
struct Overlay {
    bool shown = false;
    bool shapes = true;
    bool sensors = true;
    bool obbs = true;
    bool axes = true;
    bool aabbs = false;
    bool contacts = false;
    bool velocities = false;
    bool forces = false;
    bool joints = true;
    bool rays = false;
    bool trail = false;
};

struct OverlayLayer {
    std::string_view name;
    bool Overlay::*on;
};

inline constexpr auto overlayLayers = std::to_array<OverlayLayer>({
    {"shapes", &Overlay::shapes},
    {"sensors", &Overlay::sensors},
    {"OBBs", &Overlay::obbs},
    {"axes", &Overlay::axes},
    {"AABBs", &Overlay::aabbs},
    {"contacts", &Overlay::contacts},
    {"velocities", &Overlay::velocities},
    {"forces", &Overlay::forces},
    {"joints", &Overlay::joints},
    {"raycasts", &Overlay::rays},
    {"trail", &Overlay::trail},
});

/// Where the player was after each of the last steps.
using Trail = std::vector<Vec2>;

/// Draws the shapes as Box2D has them, never as the level or a sprite describes them.
void drawOverlay(DrawList& world, const PlatformerGameScene& scene, const Overlay& overlay,
                 const Trail& trail);

void drawOverlayLegend(DrawList& screen, const Overlay& overlay, Vec2 lowerLeft);

} // namespace cogwick
