#include "ui/Backdrop.h"

#include "cogwick/core/Random.h"

#include <algorithm>

namespace cogwick {
namespace {

struct Strip {
    std::string_view sprite;
    Color floor; ///< The colour of its bottom edge, which goes on downward.
    float bottom;
    float parallax;
};

constexpr Vec2 stripSize{24, 7};
constexpr std::array<Strip, 3> strips{{
    {"meadow/far", Color::rgb(0xA9779A), 4.2F, 0.06F},
    {"meadow/mid", Color::rgb(0x76608F), 2.7F, 0.16F},
    {"meadow/near", Color::rgb(0x4B4A78), 1.2F, 0.34F},
}};

/// Repeats a sprite across the view every `period`, one of them at `first`.
void drawRow(DrawList& list, std::string_view sprite, Vec2 first, Vec2 size, float period) {
    const float start = std::remainder(first.x, period) - period;
    for (int i = 0; start + static_cast<float>(i - 1) * period < list.view().max.x; ++i) {
        list.add(Sprite{sprite, {{start + static_cast<float>(i) * period, first.y}, size}});
    }
}

} // namespace

void drawBackdrop(DrawList& list, Vec2 travel, float time) {
    const Vec2 size = list.view().size();
    const float lift = (size.y - 15) * 0.35F; // A tall window keeps the horizon in the same place.
    list.add(Sprite{"meadow/sky", {size / 2, size}});
    list.add(Sprite{"meadow/moon", {{size.x * 0.78F, size.y * 0.8F}, {4, 4}}});
    drawRow(list, "meadow/cloud_0", {5 - travel.x * 0.03F - time * 0.08F, size.y * 0.73F},
            {7.5F, 2}, 31);
    drawRow(list, "meadow/cloud_1", {17 - travel.x * 0.04F - time * 0.13F, size.y * 0.67F},
            {9, 2.4F}, 27);

    const auto bottomOf = [&](const Strip& strip) {
        return strip.bottom + lift - std::clamp(travel.y, -12.0F, 30.0F) * strip.parallax * 0.6F;
    };
    for (std::size_t i = 0; i < strips.size(); ++i) {
        const Strip& strip = strips.at(i);
        const float bottom = bottomOf(strip);
        const float hidden = i + 1 < strips.size() ? std::min(bottomOf(strips.at(i + 1)), bottom)
                                                   : std::min(bottom, 0.0F);
        list.add(Panel{{{-0.1F, hidden - 0.1F}, {size.x + 0.1F, bottom + 0.1F}}, strip.floor});
        drawRow(list, strip.sprite,
                {stripSize.x / 2 - travel.x * strip.parallax, bottom + stripSize.y / 2}, stripSize,
                stripSize.x);
    }
}

void drawWeather(DrawList& list, float time) {
    constexpr float cell = 6;         // m
    constexpr float widestView = 100; // m
    const RectF area = list.view().grown(cell / 2);
    if (length(area.size()) > widestView) {
        return;
    }
    for (long row = std::lround(area.min.y / cell); row <= std::lround(area.max.y / cell); ++row) {
        for (long column = std::lround(area.min.x / cell); column <= std::lround(area.max.x / cell);
             ++column) {
            Random random(static_cast<std::uint64_t>(row * 7919 + column));
            const float phase = random.between(0, 20) + time * random.between(0.25F, 0.5F);
            const Vec2 place = Vec2{static_cast<float>(column), static_cast<float>(row)} * cell +
                               Vec2{std::sin(phase), std::sin(1.7F * phase + 1)} * 2;
            const Color color = Color::rgb(0xFFF0A0).faded(std::sin(4 * phase));
            list.add(Sprite{"effects/glow", {place, {0.5F, 0.5F}}, color.faded(0.6F)});
            list.add(Sprite{"effects/puff", {place, {0.08F, 0.08F}}, color});
        }
    }
}

} // namespace cogwick
