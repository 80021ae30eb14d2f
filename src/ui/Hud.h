#pragma once

#include "cogwick/game/PlatformerGameScene.h"
#include "platform/Renderer.h"

namespace cogwick {

/// Coins, the clock, deaths, the level's name and its messages.
class Hud {
public:
    explicit Hud(const PlatformerGameScene& scene);

    void draw(DrawList& list, Renderer& renderer) const;
    /// One line on how the run went.
    std::string tally() const;

private:
    double seconds() const;

    const PlatformerGameScene& _scene;
    std::ptrdiff_t _coinsInLevel;
};

} // namespace cogwick
