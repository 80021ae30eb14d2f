#pragma once

#include "platform/Renderer.h"
#include "replay/RewindHistory.h"

namespace cogwick {

/// A line at the foot of the screen on what time is doing. Empty text shows nothing.
struct Banner {
    std::string text{};
    std::optional<float> bar{}; ///< From 0 to 1.
};

/// At the foot of `area`, which is the part of a screen list that no panel covers.
void drawBanner(DrawList& list, Renderer& renderer, const Banner& banner, const RectF& area);

/// To the hundredth, as in 1:02.50.
std::string raceTime(double seconds);

/// For the mouse, in a screen list.
RectF pauseButtonIn(const RectF& screen);
void drawPauseButton(DrawList& list);

/// A level's message, hanging from the top of `area` in a screen list.
void drawMessage(DrawList& list, Renderer& renderer, std::string_view message, const RectF& area);

/// Coins, the clock, deaths and the level's name.
class Hud {
public:
    explicit Hud(const PlatformerGameScene& scene);

    void draw(DrawList& list, Renderer& renderer, const PlayStatus& status,
              const RectF& area) const;

private:
    double seconds(const PlayStatus& status) const;

    const PlatformerGameScene& _scene;
    int _coinsInLevel;
};

} // namespace cogwick
