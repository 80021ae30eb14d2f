#pragma once

#include "platform/Renderer.h"
#include "replay/Glimpse.h"

namespace cogwick {

/// A line at the foot of the screen on what time is doing. Empty text shows nothing.
struct Banner {
    std::string text{};
    std::optional<float> bar{}; ///< From 0 to 1.
};

/// A level's message, hanging from `top` in a screen list.
void drawMessage(DrawList& list, Renderer& renderer, std::string_view message, float top);

/// Coins, the clock, deaths and the level's name.
class Hud {
public:
    explicit Hud(const PlatformerGameScene& scene);

    void draw(DrawList& list, Renderer& renderer, const Status& status, const Banner& banner) const;
    /// One line on how the run went.
    std::string tally(const Status& status) const;

private:
    double seconds(const Status& status) const;

    const PlatformerGameScene& _scene;
    std::ptrdiff_t _coinsInLevel;
};

} // namespace cogwick
