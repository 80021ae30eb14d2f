#include "game/player/HeroDeath.h"

#include "game/art/Decor.h"

#include <algorithm>

namespace cogwick {
namespace {

constexpr float stiffFor = 0.2F; // s
constexpr float gravity = 40;    // m/s²

/// As for a hero who faces right.
struct Piece {
    std::string_view sprite;
    Vec2 place;
    Vec2 size;
    float angle;
    Vec2 velocity;
    float spin;
};

constexpr std::array<Piece, 8> pieces{{
    {"hero/key", {-0.43F, -0.14F}, {0.4F, 0.4F}, 0, {-5, 9}, 18},
    {"hero/scarf", {-0.08F, 0.14F}, {1.2F, 0.4F}, -0.5F, {-1.5F, 10}, 3},
    {"hero/arm", {0.14F, -0.02F}, {0.3F, 0.76F}, 2.2F, {4.5F, 8}, -12},
    {"hero/leg", {0.09F, -0.38F}, {0.44F, 0.84F}, 0.7F, {3, 4}, 9},
    {"hero/leg", {-0.09F, -0.38F}, {0.44F, 0.84F}, -0.7F, {-3, 4.5F}, -9},
    {"hero/body", {0, -0.12F}, {0.8F, 0.7F}, 0, {-0.5F, 6}, 5},
    {"hero/wick", {0, 0.51F}, {0.8F, 0.9F}, 0, {1, 11}, -4},
    {"hero/arm", {-0.13F, -0.03F}, {0.3F, 0.76F}, -2.2F, {-4, 7}, 12},
}};

} // namespace

void drawHeroDying(DrawList& list, Vec2 center, float facing, float seconds) {
    const float flight = std::max(seconds - stiffFor, 0.0F);
    const float flame = std::max(1 - seconds / stiffFor, 0.0F);
    const Vec2 shudder{0.06F * flame * std::sin(120 * seconds), 0};
    const auto placed = [&](Vec2 at) { return center + shudder + Vec2{at.x * facing, at.y}; };

    drawGlow(list, placed({0, 0.45F}), 2.2F, lampLight.faded(0.7F * flame));
    for (const Piece& piece : pieces) {
        const Vec2 at = piece.place + (piece.velocity - Vec2{0, gravity * flight / 2}) * flight;
        list.add(Sprite{piece.sprite,
                        {placed(at), piece.size, facing * (piece.angle + piece.spin * flight)},
                        {},
                        {facing, 1}});
    }
    if (flame > 0) {
        const float size = 0.6F + 0.6F * flame;
        list.add(Sprite{"hero/flame_0",
                        {placed({0, 0.15F + 0.36F * size}), {0.8F, 0.9F}},
                        {},
                        {facing * size, size}});
        list.add(
            Sprite{"hero/face_hurt", {placed({0.05F, 0.36F}), {0.44F, 0.3F}}, {}, {facing, 1}});
    }
}

} // namespace cogwick
