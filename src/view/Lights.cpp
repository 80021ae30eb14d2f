#include "view/Lights.h"

#include "game/art/Decor.h"
#include "game/art/Glimmer.h"

namespace cogwick {
namespace {

/// Around 1. Two waves that never fall into step, and that differ from place to place.
float flickerAt(Vec2 place, float time) {
    const float phase = 0.4F * place.x + 0.3F * place.y;
    return 1 + 0.02F * std::sin(7.3F * time + phase) + 0.012F * std::sin(16.9F * time - phase);
}

float brightnessOf(Color color) {
    return static_cast<float>(std::max({color.r, color.g, color.b})) / 255;
}

Light lightOfGlow(const Sprite& glow, float time) {
    constexpr float shinePerRadius = 2.5F;
    constexpr float fullRadius = 1.6F; // m: a smaller glow gives a weaker light
    // Glows pulse, which must not make the whole picture pulse for one who wants reduced motion.
    // So opacity counts only below this, as a glow dies away.
    constexpr float fullOpacity = 25; // of 255
    const Color color = glow.tint;
    const float radius = glow.rect.size.x / 2;
    const float brightness = brightnessOf(color);
    const float shine = shinePerRadius * radius * brightness * flickerAt(glow.rect.center, time);
    return {.area = {glow.rect.center, {}},
            .reach = radius + std::min(shine, longestShine),
            .strength = std::min(radius / fullRadius, 1.0F) * brightness *
                        std::min(static_cast<float>(color.a) / fullOpacity, 1.0F),
            .color = color.times(color), // Deeper, or amber on a blue wall would look green.
            .isFlame = true};
}

Light lightOfGlimmer(const Sprite& mark) {
    constexpr float fullStrength = 0.75F;
    constexpr float largestInset = 0.6F; // m
    constexpr float leastReach = 0.7F;   // m
    constexpr float reachPerInset = 2.6F;
    // The fading starts within the thing, or it would seem to stand in a box.
    const Vec2 size = mark.rect.size;
    const float inset = std::min({size.x / 2, size.y / 2, largestInset});
    return {.area = {mark.rect.center, size - Vec2{inset, inset} * 2, mark.rect.angle},
            .reach = leastReach + reachPerInset * inset,
            .strength = fullStrength * brightnessOf(mark.tint),
            .color = mark.tint};
}

} // namespace

void findLights(std::span<const DrawList::Command> commands, float time,
                std::vector<Light>& lights) {
    for (const DrawList::Command& command : commands) {
        if (const auto* sprite = std::get_if<Sprite>(&command)) {
            if (sprite->name == glowSprite) {
                lights.push_back(lightOfGlow(*sprite, time));
            } else if (sprite->name == glimmerMark) {
                lights.push_back(lightOfGlimmer(*sprite));
            }
        }
    }
}

Light sightFrom(Vec2 hero) {
    return {.area = {hero, {}}, .reach = 14, .strength = 0.45F, .color = Color::rgb(0xA8B8FF)};
}

} // namespace cogwick
