#include "game/player/HeroEffects.h"

#include "cogwick/game/PlatformerGameScene.h"
#include "game/objects/Impacts.h"

#include <algorithm>

namespace cogwick {
namespace {

Effect landingAt(float speed) {
    constexpr float loudest = 20;        // m/s
    constexpr float speedPerPuff = 2.5F; // m/s
    constexpr float mostPuffs = 10;
    const auto puffs = static_cast<int>(std::min(speed / speedPerPuff, mostPuffs));
    return {.sound = "land",
            .volume = std::min(std::abs(speed) / loudest, 1.0F),
            .bursts = {Burst{particles::dust, puffs, {5, 0.5F}, {0, 0.5F}}}};
}

Effect heroEffect(GameEvent::Kind kind, Vec2 velocity) {
    using namespace particles;
    using enum GameEvent::Kind;
    switch (kind) {
    case Stepped:
        return {.sound = "step", .bursts = {Burst{scuff, 1, {0.5F, 0.5F}, -velocity}}};
    case Climbed:
        return {.sound = "climb"};
    case Swam:
        return {.sound = "stroke",
                .bursts = {Burst{bubble, 2, {0.6F, 0.6F}, -velocity, {0, 0.6F}}}};
    case Slid:
        return {.sound = "slide",
                .bursts = {Burst{ember, 3, {1.5F, 2}, {}, {0.4F * velocity.x, 0.3F}}}};
    case Jumped:
        return {.sound = "jump", .bursts = {Burst{dust, 5, {2.5F, 0.6F}}}};
    case KickedWall:
        return {.sound = "wall_jump", .bursts = {Burst{ember, 3, {1.5F, 2}, {}, {0, 0.3F}}}};
    case Landed:
        return landingAt(-velocity.y);
    case Dashed:
        return {.sound = "dash",
                .bursts = {Burst{dust, 5, {2, 1}, velocity * -0.15F},
                           Burst{ember, 14, {10, 2.5F}, velocity * 0.3F, {0, 0.8F}}}};
    case Fired:
        return {.sound = "fire", .bursts = {Burst{ember, 3, {2, 2}, velocity * 4}}};
    case PlayerDied:
        return {.sound = "death",
                .bursts = {Burst{smoke, 2, {1, 1}, {}, {0, 0.6F}}, Burst{ember, 20, {10, 10}},
                           Burst{ring, 1}},
                .shake = 0.5F};
    case Respawned:
        return {.sound = "respawn", .bursts = {Burst{glitter, 12, {5, 5}}, Burst{ring, 1}}};
    default:
        return {};
    }
}

} // namespace

void postHeroEvent(PlatformerGameScene& scene, GameEvent event) {
    constexpr float footShare = 0.25F; // The hero is light on its feet.
    event.effect = heroEffect(event.kind, event.velocity);
    scene.gameEvents().post(event);
    if (event.kind == GameEvent::Kind::Landed) { // The ground is heard too.
        scene.playEffect(knockOn(event.substance, length(event.velocity) * footShare),
                         event.position);
    }
}

} // namespace cogwick
