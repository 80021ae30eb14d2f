#include "game/art/FlameArt.h"

#include "cogwick/core/Random.h"
#include "game/art/Decor.h"

#include <algorithm>

namespace cogwick {

void drawFlames(DrawList& list, const RotatedRectF& area, float strength, float time,
                std::uint64_t seed) {
    constexpr Vec2 tongue{0.6F, 1};
    constexpr float most = 40;
    const int count = static_cast<int>(
        std::min(1 + 3 * (area.size.x + area.size.y) + 2 * area.size.x * area.size.y, most));
    drawGlow(list, area.center, std::min(1.8F * strength + length(area.size) / 2, 5.0F),
             lampLight.faded(0.55F + 0.06F * std::sin(13 * time)));
    Random random(seed);
    for (int i = 0; i < count; ++i) {
        const Vec2 root = area.toWorld(
            scaled({random.between(-0.45F, 0.45F), random.between(-0.5F, 0.4F)}, area.size));
        const float phase = random.between(0, 2 * pi) + random.between(9, 14) * time;
        const float height = strength * (0.8F + 0.25F * std::sin(phase));
        list.add(Sprite{"effects/flame",
                        {root + Vec2{0, 0.45F * height}, tongue, 0.12F * std::sin(0.6F * phase)},
                        {},
                        {i % 2 == 0 ? strength : -strength, height}});
    }
}

} // namespace cogwick
