#include "view/GameSounds.h"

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

/// The second may have no name.
std::array<Sound, 2> soundsNearby(const GameEvent& event) {
    constexpr float hardLanding = 20;  // m/s
    constexpr float footShare = 0.25F; // The hero is light on its feet.
    const float speed = length(event.velocity);
    using enum GameEvent::Kind;
    // clang-format off
    switch (event.kind) {
    case EffectOnly: return {Sound{event.effect.sound, event.effect.volume}};
    case Impact: return {impact(event.substance, speed)};
    case Landed: return {Sound{"land", std::min(speed / hardLanding, 1.0F)}, impact(event.substance, speed * footShare)};
    case Jumped: return {Sound{"jump"}};
    case KickedWall: return {Sound{"wall_jump"}};
    case Stepped: return {Sound{"step"}};
    case Climbed: return {Sound{"climb"}};
    case Slid: return {Sound{"slide"}};
    case Dashed: return {Sound{"dash"}};
    case Fired: return {Sound{"fire"}};
    case FireWentOut: return {Sound{"fire_out"}};
    case CoinTaken: return {Sound{"coin"}};
    case EnemyDefeated: return {Sound{"enemy_defeated"}};
    case CheckpointLit: return {Sound{"checkpoint"}};
    case GoalReached: return {Sound{"goal"}};
    case PlayerDied: return {Sound{"death"}};
    case Respawned: return {Sound{"respawn"}};
    case Sprang: return {Sound{"spring"}};
    case Exploded: return {Sound{"explosion"}};
    case Teleported: return {Sound{"teleport"}};
    case Crumbled: return {Sound{"crumble"}};
    case Switched: return {Sound{"switch"}};
    case DoorMoved: return {Sound{"door"}};
    case Dropped: return {Sound{"chute"}};
    case Cracked: return {Sound{"crack"}};
    case Shattered: return {Sound{"shatter"}};
    case BossWoundUp: return {Sound{"boss_windup"}};
    case BossSlammed: return {Sound{"boss_slam"}};
    case BossHurt: return {Sound{"boss_hurt"}};
    case BossDefeated: return {Sound{"boss_defeated"}};
    }
    // clang-format on
    return {};
}

} // namespace

SmallVector<Sound> soundsOf(const GameEvent& event, const RectF& view) {
    constexpr float earshot = 8; // m beyond the view
    constexpr float widestPan = 0.7F;
    const Vec2 offset = event.position - view.center();
    const float outside = std::max(
        {std::abs(offset.x) - view.size().x / 2, std::abs(offset.y) - view.size().y / 2, 0.0F});
    SmallVector<Sound> sounds;
    for (const Sound& sound : soundsNearby(event)) {
        if (!sound.name.empty() && outside < earshot) {
            sounds.push_back({sound.name, sound.gain * (1 - outside / earshot),
                              widestPan * std::clamp(2 * offset.x / view.size().x, -1.0F, 1.0F)});
        }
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
