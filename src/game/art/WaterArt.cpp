#include "game/art/WaterArt.h"

#include "cogwick/core/Random.h"

#include <algorithm>

namespace cogwick {
namespace {

constexpr Color waterColor = Color::rgb(0x2F8FD0);
constexpr Color deepColor = Color::rgb(0x16306E);
constexpr Color veilColor = Color::rgb(0x1D4E8F);
constexpr Color foamColor = Color::rgb(0xD5F3FF);
constexpr float highestWave = 0.22F; // m

RectF seenPart(const RectF& pool, const DrawList& list) {
    const RectF view = list.view().grown(1);
    return {{std::max(pool.min.x, view.min.x), std::max(pool.min.y, view.min.y)},
            {std::min(pool.max.x, view.max.x), std::min(pool.max.y, view.max.y)}};
}

/// They drift with the current, so that it can be seen.
void drawSpecks(DrawList& list, const RectF& pool, const RectF& seen, Vec2 current, float time) {
    constexpr float cell = 2; // m, with one in each
    const Vec2 velocity = current + Vec2{0, 0.25F};
    const Vec2 shift = velocity * time;
    const auto firstCell = [&](float place) { return static_cast<int>(std::floor(place / cell)); };
    const int lastColumn =
        std::min(firstCell(seen.max.x - shift.x), firstCell(seen.min.x - shift.x) + 40);
    const int lastRow =
        std::min(firstCell(seen.max.y - shift.y), firstCell(seen.min.y - shift.y) + 20);
    for (int column = firstCell(seen.min.x - shift.x); column <= lastColumn; ++column) {
        for (int row = firstCell(seen.min.y - shift.y); row <= lastRow; ++row) {
            Random random(static_cast<std::uint64_t>(column) * 7919 +
                          static_cast<std::uint64_t>(row));
            const Vec2 place = shift + Vec2{static_cast<float>(column) + random.between(0, 1),
                                            static_cast<float>(row) + random.between(0, 1)} *
                                           cell;
            if (!pool.grown(-0.3F).contains(place)) {
                continue;
            }
            if (current == Vec2{}) {
                list.add(Sprite{"effects/bubble", {place, {0.15F, 0.15F}}, foamColor.faded(0.5F)});
            } else {
                list.add(Line{place, place - normalized(velocity) * 0.3F, 0.04F,
                              foamColor.faded(0.45F)});
            }
        }
    }
}

} // namespace

void WaterArt::splash(float x, float height, float time) {
    _ripples.at(_next++ % _ripples.size()) = {x, height, time};
}

float WaterArt::waveAt(float x, float drift, float time) const {
    constexpr float rippleSpeed = 3; // m/s
    float height = 0.035F * std::sin(1.7F * (x - drift) + 2 * time) +
                   0.02F * std::sin(3.1F * (x - drift) - 2.7F * time);
    for (const Ripple& ripple : _ripples) {
        const float age = time - ripple.start;
        const float behindFront = rippleSpeed * age - std::abs(x - ripple.x);
        height -= ripple.height * std::exp(-1.3F * age - behindFront * behindFront / 2) *
                  std::cos(3 * behindFront);
    }
    return std::clamp(height, -highestWave, highestWave);
}

const Color WaterArt::veil = veilColor.faded(0.3F);

RectF WaterArt::veiledPart(const DrawList& list, const RectF& pool) {
    constexpr float trough = 0.05F; // m
    const RectF seen = seenPart(pool, list);
    return {seen.min, seen.max - Vec2{0, trough}};
}

void WaterArt::draw(DrawList& list, const RectF& pool, Vec2 current, float time) const {
    const RectF seen = seenPart(pool, list);
    if (seen.size().x <= 0 || seen.size().y <= 0) {
        return;
    }
    // In upright strips, since two translucent triangles would show their seam.
    const float width = std::max(0.2F, seen.size().x / 150);
    const auto strips = static_cast<int>(std::ceil(seen.size().x / width));
    const auto surfaceAt = [&](int strip) {
        const float x = std::min(seen.min.x + static_cast<float>(strip) * width, seen.max.x);
        return Vec2{x, pool.max.y + std::max(waveAt(x - pool.center().x, current.x * time, time),
                                             -pool.size().y)};
    };
    const float calm = std::max(pool.max.y - highestWave, pool.min.y);
    list.add(Panel{{seen.min, {seen.max.x, calm}}, waterColor.faded(0.5F)});
    for (const float depth : {0.9F, 2.0F, 3.5F}) {
        if (pool.max.y - depth > seen.min.y) {
            list.add(Panel{{seen.min, {seen.max.x, pool.max.y - depth}}, deepColor.faded(0.16F)});
        }
    }
    drawSpecks(list, pool, seen, current, time);
    for (int strip = 0; strip < strips; ++strip) {
        const Vec2 left = surfaceAt(strip);
        const Vec2 right = surfaceAt(strip + 1);
        list.add(
            Panel{{{left.x, calm}, {right.x, (left.y + right.y) / 2}}, waterColor.faded(0.5F)});
        list.add(Line{left, right, 0.08F, foamColor});
    }
}

} // namespace cogwick
