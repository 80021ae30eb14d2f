#include "ui/GameSounds.h"

#include <algorithm>

namespace cogwick {
namespace {

Sound impact(Substance substance, float speed) {
    constexpr float leastHard = 7; // m/s
    constexpr float loudest = 14;  // m/s
    constexpr std::array<std::array<std::string_view, 2>, substanceNames.size()> names{{
        {"impact_stone_soft", "impact_stone_hard"},
        {"impact_wood_soft", "impact_wood_hard"},
        {"impact_metal_soft", "impact_metal_hard"},
        {"impact_ice_soft", "impact_ice_hard"},
        {"impact_rubber_soft", "impact_rubber_hard"},
    }};
    return {names.at(static_cast<std::size_t>(substance)).at(speed < leastHard ? 0 : 1),
            std::min(std::sqrt(speed / loudest), 1.0F)};
}

std::vector<Sound> soundsNearby(const GameEvent& event) {
    constexpr float hardLanding = 20;  // m/s
    constexpr float footShare = 0.25F; // The hero is light on its feet.
    const float speed = length(event.velocity);
    using enum GameEvent::Kind;
    // clang-format off
    switch (event.kind) {
    case Impact: return {impact(event.substance, speed)};
    case Landed: return {{"land", std::min(speed / hardLanding, 1.0F)}, impact(event.substance, speed * footShare)};
    case Jumped: return {{"jump"}};
    case KickedWall: return {{"wall_jump"}};
    case Stepped: return {{"step"}};
    case Climbed: return {{"climb"}};
    case Slid: return {{"slide"}};
    case Dashed: return {{"dash"}};
    case Fired: return {{"fire"}};
    case FireWentOut: return {{"fire_out"}};
    case CoinTaken: return {{"coin"}};
    case EnemyDefeated: return {{"enemy_defeated"}};
    case CheckpointLit: return {{"checkpoint"}};
    case GoalReached: return {{"goal"}};
    case PlayerDied: return {{"death"}};
    case Respawned: return {{"respawn"}};
    case Sprang: return {{"spring"}};
    case Exploded: return {{"explosion"}};
    case Teleported: return {{"teleport"}};
    case Crumbled: return {{"crumble"}};
    case Switched: return {{"switch"}};
    case DoorMoved: return {{"door"}};
    case Dropped: return {{"chute"}};
    case Cracked: return {{"crack"}};
    case Shattered: return {{"shatter"}};
    case BossWoundUp: return {{"boss_windup"}};
    case BossSlammed: return {{"boss_slam"}};
    case BossHurt: return {{"boss_hurt"}};
    case BossDefeated: return {{"boss_defeated"}};
    }
    // clang-format on
    return {};
}

} // namespace

std::vector<Sound> soundsOf(const GameEvent& event, const RectF& view) {
    constexpr float earshot = 8; // m beyond the view
    constexpr float widestPan = 0.7F;
    const Vec2 offset = event.position - view.center();
    const float outside = std::max(
        {std::abs(offset.x) - view.size().x / 2, std::abs(offset.y) - view.size().y / 2, 0.0F});
    std::vector<Sound> sounds = outside < earshot ? soundsNearby(event) : std::vector<Sound>();
    for (Sound& sound : sounds) {
        sound.gain *= 1 - outside / earshot;
        sound.pan = widestPan * std::clamp(2 * offset.x / view.size().x, -1.0F, 1.0F);
    }
    return sounds;
}

void GameSounds::hear(const GameEvent& event, const RectF& view) {
    constexpr double leastGap = 0.05; // s
    for (const Sound& sound : soundsOf(event, view)) {
        if (double& quietUntil = _quietUntil[sound.name]; _now >= quietUntil) {
            quietUntil = _now + leastGap;
            _audio.play(sound);
        }
    }
}

} // namespace cogwick
