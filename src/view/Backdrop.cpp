#include "view/Backdrop.h"

#include "cogwick/core/Random.h"
#include "game/art/Theme.h"
#include "level/Artwork.h"
#include "view/Style.h"

#include <algorithm>

namespace cogwick {
namespace {

struct Strip {
    std::string_view sprite;
    Color floor; ///< The colour of its bottom edge, which goes on downward.
};

struct Landscape {
    std::string_view sky;
    std::string_view moon;
    std::array<std::string_view, 2> clouds;
    std::array<Strip, 3> strips; ///< From far to near.
};

constexpr Landscape meadow{"meadow/sky",
                           "meadow/moon",
                           {"meadow/cloud_0", "meadow/cloud_1"},
                           {{{"meadow/far", Color::rgb(0xA9779A)},
                             {"meadow/mid", Color::rgb(0x76608F)},
                             {"meadow/near", Color::rgb(0x4B4A78)}}}};
constexpr Landscape works{"works/sky",
                          "works/moon",
                          {"works/cloud_0", "works/cloud_1"},
                          {{{"works/far", Color::rgb(0x6394B4)},
                            {"works/mid", Color::rgb(0x4A739C)},
                            {"works/near", Color::rgb(0x385680)}}}};

constexpr Landscape cistern{"cistern/sky",
                            "cistern/moon",
                            {"cistern/cloud_0", "cistern/cloud_1"},
                            {{{"cistern/far", Color::rgb(0x1F4A55)},
                              {"cistern/mid", Color::rgb(0x173A46)},
                              {"cistern/near", Color::rgb(0x102B36)}}}};

/// Calls visit(place) every `period` from just before 0 to just past `end`, one of them at `first`.
template <class Visit>
void repeat(float first, float period, float end, Visit visit) {
    const float start = std::remainder(first, period) - period;
    for (int i = 0; start + static_cast<float>(i - 1) * period < end; ++i) {
        visit(start + static_cast<float>(i) * period);
    }
}

void drawRow(DrawList& list, std::string_view sprite, RotatedRectF first, float period) {
    repeat(first.center.x, period, list.view().max.x, [&](float x) {
        list.add(Sprite{sprite, {{x, first.center.y}, first.size, first.angle}});
    });
}

void drawGrid(DrawList& list, std::string_view sprite, RotatedRectF first, float period) {
    repeat(first.center.y, period, list.view().max.y, [&](float y) {
        drawRow(list, sprite, {{first.center.x, y}, first.size, first.angle}, period);
    });
}

void drawLandscape(DrawList& list, const Landscape& land, Vec2 travel, float time) {
    constexpr Vec2 stripSize{24, 7};
    constexpr std::array bottoms{4.2F, 2.7F, 1.2F};
    constexpr std::array parallaxes{0.06F, 0.16F, 0.34F};
    const Vec2 size = list.view().size();
    const float lift = (size.y - 15) * 0.35F; // A tall window keeps the horizon in the same place.
    list.add(Sprite{land.sky, {size / 2, size}});
    list.add(Sprite{land.moon, {{size.x * 0.78F, size.y * 0.8F}, {4, 4}}});
    drawRow(list, land.clouds[0],
            {{5 - travel.x * 0.03F - time * 0.08F, size.y * 0.73F}, {7.5F, 2}}, 31);
    drawRow(list, land.clouds[1],
            {{17 - travel.x * 0.04F - time * 0.13F, size.y * 0.67F}, {9, 2.4F}}, 27);

    const auto bottomOf = [&](std::size_t i) {
        return bottoms.at(i) + lift - std::clamp(travel.y, -12.0F, 30.0F) * parallaxes.at(i) * 0.6F;
    };
    for (std::size_t i = 0; i < land.strips.size(); ++i) {
        const Strip& strip = land.strips.at(i);
        const float bottom = bottomOf(i);
        const float hidden = std::min(i + 1 < land.strips.size() ? bottomOf(i + 1) : 0, bottom);
        list.add(Panel{{{-0.1F, hidden - 0.1F}, {size.x + 0.1F, bottom + 0.1F}}, strip.floor});
        drawRow(
            list, strip.sprite,
            {{stripSize.x / 2 - travel.x * parallaxes.at(i), bottom + stripSize.y / 2}, stripSize},
            stripSize.x);
    }
}

void drawTowerInterior(DrawList& list, Vec2 travel, float time) {
    const Vec2 size = list.view().size();
    const float turn = std::fmod(0.12F * time, 2 * pi);
    const Vec2 wheels = travel * -0.22F;
    list.add(Sprite{"tower/sky", {size / 2, size}});
    drawGrid(list, "tower/wall", {Vec2{13, 8} - travel * 0.12F, {16, 16}}, 16);
    drawGrid(list, "tower/wheel_0", {wheels + Vec2{4, 4}, {6, 6}, turn}, 22);
    drawGrid(list, "tower/wheel_1", {wheels + Vec2{8.2F, 1.4F}, {4.4F, 4.4F}, -turn}, 22);
    drawGrid(list, "tower/beams", {Vec2{10, 8} - travel * 0.36F, {20, 20}}, 20);
}

/// Calls visit(random, middle) for each square of side `cell` in and around the area.
template <class Visit>
void forEachCell(const RectF& view, float cell, Visit visit) {
    const RectF area = view.grown(cell / 2);
    for (long row = std::lround(area.min.y / cell); row <= std::lround(area.max.y / cell); ++row) {
        for (long column = std::lround(area.min.x / cell); column <= std::lround(area.max.x / cell);
             ++column) {
            Random random(static_cast<std::uint64_t>(row * 7919 + column));
            visit(random, Vec2{static_cast<float>(column), static_cast<float>(row)} * cell);
        }
    }
}

void drawMotes(DrawList& list, float time, float cell, Color tint) {
    forEachCell(list.view(), cell, [&](Random& random, Vec2 middle) {
        const float phase = random.between(0, 20) + time * random.between(0.25F, 0.5F);
        const Vec2 place = middle + Vec2{std::sin(phase), std::sin(1.7F * phase + 1)} * 2;
        const Color color = tint.faded(std::sin(4 * phase));
        list.add(Sprite{"effects/glow", {place, {0.5F, 0.5F}}, color.faded(0.6F)});
        list.add(Sprite{"effects/puff", {place, {0.08F, 0.08F}}, color});
    });
}

void drawSnow(DrawList& list, float time, Vec2 wind, float flake) {
    const Vec2 blown = wind * time;
    forEachCell(
        {list.view().min - blown, list.view().max - blown}, 3, [&](Random& random, Vec2 middle) {
            const Vec2 place =
                middle + blown + Vec2{random.between(-1.2F, 1.2F), random.between(-1.4F, 1.4F)};
            const float sway = 0.3F * std::sin(random.between(0, 7) + 1.3F * time);
            list.add(Sprite{
                "effects/puff", {place + Vec2{sway, 0}, {flake, flake}}, Color{}.faded(0.7F)});
        });
}

/// It keeps its proportions, so its sides or its top and bottom are cut off.
void drawCovering(DrawList& list, const Cutout& image, Vec2 proportions) {
    const Vec2 room = list.view().size();
    const Vec2 shape = proportions != Vec2{} ? proportions : room;
    list.add(Panel{list.view().grown(1), style::solidPanel});
    list.add(
        Sprite{.rect = {list.view().center(), shape * std::max(room.x / shape.x, room.y / shape.y)},
               .cutout = image});
}

} // namespace

void drawBackdrop(DrawList& list, const Level& level, Vec2 travel, float time) {
    const Theme& theme = Theme::of(level);
    const std::size_t first = list.commands().size();
    if (const std::string image = sceneFile(level.scene, "background"); !image.empty()) {
        drawCovering(list, level.artwork->image(image), level.artwork->backgroundShape());
    } else if (level.scene.has("background")) {
        list.add(Panel{list.view().grown(1),
                       parseColor(level.scene.text("background")).value_or(Color{})});
    } else if (theme.name == "tower") {
        drawTowerInterior(list, travel, time);
    } else {
        drawLandscape(list,
                      theme.name == "works"     ? works
                      : theme.name == "cistern" ? cistern
                                                : meadow,
                      travel, time);
    }
    if (level.scene.has("skyTint")) {
        list.tintFrom(first, parseColor(level.scene.text("skyTint")).value_or(Color{}));
    }
}

void drawWeather(DrawList& list, const Level& level, float time) {
    const Theme& theme = Theme::of(level);
    constexpr float widestView = 100; // m
    if (length(list.view().size()) > widestView || level.scene.has("background")) {
        return;
    }
    if (theme.name == "works") {
        drawSnow(list, time, {-0.5F, -1}, 0.08F);
        drawSnow(list, time, {-0.9F, -1.7F}, 0.14F);
    } else if (theme.name == "tower") {
        drawMotes(list, time / 2, 4, Color::rgb(0xFFD9B0).faded(0.5F));
    } else if (theme.name == "cistern") {
        drawMotes(list, time / 3, 5, Color::rgb(0x8FF5E0).faded(0.6F));
    } else {
        drawMotes(list, time, 6, Color::rgb(0xFFF0A0));
    }
}

} // namespace cogwick
