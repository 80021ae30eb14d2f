#include "view/GameSounds.h"

#include <algorithm>

namespace cogwick {

std::optional<Sound> soundOf(const GameEvent& event, const RectF& view) {
    constexpr float earshot = 8; // m beyond the view
    constexpr float widestPan = 0.7F;
    const Vec2 offset = event.position - view.center();
    const float outside = std::max(
        {std::abs(offset.x) - view.size().x / 2, std::abs(offset.y) - view.size().y / 2, 0.0F});
    if (event.effect.sound.empty() || outside >= earshot) {
        return std::nullopt;
    }
    return Sound{event.effect.sound,
                 std::clamp(event.effect.volume, 0.0F, 1.0F) * (1 - outside / earshot),
                 widestPan * std::clamp(2 * offset.x / view.size().x, -1.0F, 1.0F)};
}

void GameSounds::hear(const GameEvent& event, const RectF& view) {
    constexpr double leastGap = 0.05; // s
    if (const std::optional<Sound> sound = soundOf(event, view)) {
        if (double& quietUntil = _quietUntil[sound->name]; _now >= quietUntil) {
            quietUntil = _now + leastGap;
            _audio.play(*sound);
        }
    }
}

} // namespace cogwick
