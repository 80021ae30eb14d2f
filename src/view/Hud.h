#pragma once

#include "game/scene/Prizes.h"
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

inline constexpr int mostEmbersShown = 8;

/// A row of embers from the middle of the first, with those not found as outlines.
template <class IsFound>
void drawEmbers(DrawList& list, Vec2 first, float size, int count, IsFound isFound) {
    for (int ember = 0; ember < std::min(count, mostEmbersShown); ++ember) {
        list.add(Sprite{isFound(ember) ? "entities/ember" : "ui/ember_empty",
                        {first + Vec2{size * static_cast<float>(ember), 0}, {size, size}}});
    }
}

/// Coins, embers, the clock, deaths and the level's name.
class Hud {
public:
    explicit Hud(const PlatformerGameScene& scene);

    EmberSet embersFoundBefore;
    /// The help that keeps this run from setting a time, such as "rewind". It must last.
    std::string_view whyUntimed;

    /// In a list of the world.
    void tickEmbersFoundBefore(DrawList& list) const;
    void draw(DrawList& list, Renderer& renderer, const PlayStatus& status,
              const RectF& area) const;

private:
    double seconds(const PlayStatus& status) const;

    const PlatformerGameScene& _scene;
    int _coinsInLevel;
    std::vector<std::size_t> _embers; ///< Their indices in the level.
};

} // namespace cogwick
