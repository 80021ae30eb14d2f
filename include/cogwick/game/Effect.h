#pragma once

#include "cogwick/core/DrawList.h"

#include <array>
#include <string_view>

namespace cogwick {

/// How one particle looks and falls. It fades out as it ages.
struct ParticleLook {
    std::string_view sprite{}; ///< As Sprite::name, so use a literal.
    Color color{};
    float size = 0.4F;     ///< m
    float endScale = 0.2F; ///< Of its size, at the end of its life.
    float life = 0.5F;     ///< s, on average
    float gravity = 0;     ///< m/s², downward. Smoke has a negative one.
};

/// Particles that fly apart from one point.
struct Burst {
    ParticleLook look{};
    int count = 0;
    Vec2 spread{}; ///< The greatest speed in a random direction, in m/s on each axis.
    Vec2 drift{};  ///< A velocity that they all share, in m/s.
    Vec2 offset{}; ///< Of that point from the event's position, in m.
};

/// What the player hears and sees of an event. Nothing of it feeds back into the simulation.
///
///     constexpr Effect pop{.sound = "pop", .bursts = {Burst{particles::dust, 8, {4, 4}}}};
///     scene().playEffect(pop, position());
struct Effect {
    /// Names the file assets/sounds/NAME.wav. It is kept, so use a literal.
    std::string_view sound{};
    float volume = 1; ///< From 0 to 1. It is less for what is out of view.
    std::array<Burst, 4> bursts{};
    float shake = 0; ///< Of the screen, from 0 to 1. It is less for what is far from the player.
};

/// The looks that several of Cogwick's entities share.
namespace particles {
inline constexpr ParticleLook dust{"effects/puff", Color::rgb(0xE8D5CF), 0.4F, 0.2F, 0.4F, -2};
inline constexpr ParticleLook scuff{"effects/puff", Color::rgb(0xE8D5CF), 0.22F, 0.2F, 0.3F, -2};
inline constexpr ParticleLook smoke{"effects/puff", Color::rgb(0x4A3648), 1, 1.8F, 0.9F, -6};
inline constexpr ParticleLook ember{"effects/spark", Color::rgb(0xFFC247), 0.35F, 0.1F, 0.5F, 4};
inline constexpr ParticleLook glitter{"effects/spark", Color::rgb(0xFFF3C4), 0.5F, 0.1F, 1.1F, 3};
inline constexpr ParticleLook scrap{"effects/shard", Color::rgb(0xF2C265), 0.35F, 0.6F, 0.7F, 24};
inline constexpr ParticleLook bubble{"effects/bubble", Color::rgb(0xD5F3FF), 0.2F, 1, 0.6F, -4};
inline constexpr ParticleLook steam{"effects/puff", Color::rgb(0xEAF6FF), 0.4F, 2, 0.7F, -5};
inline constexpr ParticleLook ring{"effects/ring", Color::rgb(0xFFF3C4), 1, 3, 0.35F, 0};
inline constexpr ParticleLook shockwave{"effects/ring", Color::rgb(0xFFF3C4), 1, 8, 0.3F, 0};
} // namespace particles

} // namespace cogwick
