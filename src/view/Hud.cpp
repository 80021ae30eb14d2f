#include "view/Hud.h"

#include "core/PlainText.h"
#include "game/scene/Prizes.h"
#include "game/scene/Timing.h"
#include "view/Style.h"

#include <algorithm>

namespace cogwick {
namespace {

/// In a small window the panels leave next to nothing, and then text had better go under them.
float wrapWidthIn(const RectF& area) {
    constexpr float narrowest = 8;
    return std::max(area.size().x - 1.4F, narrowest);
}

/// A figure at a time, so that it neither wobbles nor needs a new texture every second.
void drawClock(DrawList& list, Vec2 center, double seconds) {
    constexpr float pitch = 0.29F;
    const auto whole = static_cast<std::int64_t>(seconds + 1e-6);
    const std::string figures = fmt::format("{}:{:02}", whole / 60, whole % 60);
    float x = center.x - pitch * (static_cast<float>(figures.size()) - 0.5F) / 2;
    for (const char figure : figures) {
        const float width = figure == ':' ? pitch / 2 : pitch;
        list.add(Text{{figure}, {x + width / 2, center.y}, 0.5F, style::ink, Text::Align::Center});
        x += width;
    }
}

/// An icon and a number, from the middle of its left edge. Returns where the next one starts.
Vec2 drawCounter(DrawList& list, Renderer& renderer, Vec2 start, std::string_view icon,
                 const std::string& count) {
    const auto [left, middle] = start;
    const Text text{count, {left + 1, middle + 0.02F}, 0.5F, style::ink};
    const float right = text.anchor.x + renderer.measure(text, list.view()).x + 0.35F;
    list.add(Panel{{{left, middle - 0.45F}, {right, middle + 0.45F}}, style::panel, 0.45F});
    list.add(Sprite{icon, {{left + 0.5F, middle}, {0.62F, 0.62F}}});
    list.add(text);
    return {right + 0.2F, middle};
}

} // namespace

std::string raceTime(double seconds) {
    const std::int64_t hundredths = std::llround(seconds * 100);
    return fmt::format("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60,
                       hundredths % 100);
}

RectF pauseButtonIn(const RectF& screen) {
    return RectF::around(screen.max - Vec2{style::margin + 2.65F, style::margin + 0.45F},
                         {0.9F, 0.9F});
}

void drawPauseButton(DrawList& list) {
    const RectF area = pauseButtonIn(list.view());
    list.add(Panel{area, style::panel, 0.45F});
    for (const float side : {-0.11F, 0.11F}) {
        list.add(
            Panel{RectF::around(area.center() + Vec2{side, 0}, {0.12F, 0.4F}), style::ink, 0.04F});
    }
}

void drawBanner(DrawList& list, Renderer& renderer, const Banner& banner, const RectF& area) {
    Text text{banner.text, {}, 0.35F, style::ink, Text::Align::Center, wrapWidthIn(area)};
    const Vec2 textSize = renderer.measure(text, list.view());
    const Vec2 size{std::max(textSize.x + 1, 6.0F), std::max(textSize.y + 0.5F, 1.0F)};
    text.anchor = {area.center().x, area.min.y + style::margin + size.y / 2};
    const RectF board = RectF::around(text.anchor, size);
    list.add(Panel{board, style::solidPanel, style::cornerRadius});
    list.add(text);
    if (banner.bar) {
        const RectF track{board.min + Vec2{0.4F, 0.1F}, {board.max.x - 0.4F, board.min.y + 0.18F}};
        list.add(Panel{track, style::faintInk.faded(0.3F)});
        list.add(Panel{{track.min,
                        {std::lerp(track.min.x, track.max.x, std::clamp(*banner.bar, 0.0F, 1.0F)),
                         track.max.y}},
                       style::accent});
    }
}

void drawMessage(DrawList& list, Renderer& renderer, std::string_view message, const RectF& area) {
    constexpr Vec2 padding{1.2F, 0.6F};
    Text text{.size = 0.52F,
              .color = style::ink,
              .align = Text::Align::Center,
              .wrapWidth = wrapWidthIn(area),
              .lasting = message};
    const Vec2 size = renderer.measure(text, list.view()) + padding;
    text.anchor = {area.center().x, area.max.y - size.y / 2};
    list.add(Panel{RectF::around(text.anchor, size), style::panel, style::cornerRadius});
    list.add(text);
}

Hud::Hud(const PlatformerGameScene& scene) : _scene(scene), _coinsInLevel(coinsIn(scene.level())) {
    for (std::size_t i = 0; i < scene.level().objects.size(); ++i) {
        if (scene.level().objects[i].role() == EntityRole::Ember) {
            _embers.push_back(i);
        }
    }
}

double Hud::seconds(const PlayStatus& status) const {
    return secondsAt(_scene, status.finishStep.value_or(status.step));
}

void Hud::tickEmbersFoundBefore(DrawList& list) const {
    for (const int ember : embersFoundBefore) {
        const auto number = static_cast<std::size_t>(ember);
        if (number < _embers.size() && !_scene.progress().embers.contains(_embers[number])) {
            const Vec2 center =
                _scene.level().objects[_embers[number]].rect().center + Vec2{0.35F, -0.3F};
            list.add(Panel{RectF::around(center, {0.56F, 0.56F}), style::newsPanel, 0.28F});
            list.add(
                Line{center + Vec2{-0.15F, 0}, center + Vec2{-0.04F, -0.12F}, 0.07F, style::ink});
            list.add(Line{center + Vec2{-0.04F, -0.12F}, center + Vec2{0.16F, 0.13F}, 0.07F,
                          style::ink});
        }
    }
}

void Hud::draw(DrawList& list, Renderer& renderer, const PlayStatus& status,
               const RectF& area) const {
    Vec2 left{area.min.x + style::margin, area.max.y - style::margin - 0.45F};
    if (_coinsInLevel > 0) {
        left = drawCounter(list, renderer, left, "entities/coin",
                           fmt::format("{} / {}", status.coins, _coinsInLevel));
    }
    if (const int count = std::min(static_cast<int>(_embers.size()), mostEmbersShown); count > 0) {
        constexpr float size = 0.6F;
        const float width = size * static_cast<float>(count) + 0.4F;
        list.add(Panel{{left - Vec2{0, 0.45F}, left + Vec2{width, 0.45F}}, style::panel, 0.45F});
        drawEmbers(list, left + Vec2{0.5F, 0}, size, count, [&](int ember) {
            return embersFoundBefore.contains(ember) ||
                   _scene.progress().embers.contains(_embers.at(static_cast<std::size_t>(ember)));
        });
        left.x += width + 0.2F;
    }
    if (status.deaths > 0) {
        drawCounter(list, renderer, left, "ui/snuffed",
                    fmt::format("{} death{}", status.deaths, status.deaths > 1 ? "s" : ""));
    }

    const Vec2 clock = area.max - Vec2{style::margin + 1, style::margin + 0.45F};
    list.add(Panel{RectF::around(clock, {2, 0.9F}), style::panel, 0.45F});
    drawClock(list, clock + Vec2{0, 0.02F}, seconds(status));

    if (!whyUntimed.empty()) {
        list.add(Line{clock - Vec2{0.75F, 0}, clock + Vec2{0.75F, 0}, 0.06F, style::accent});
        Text reason{.size = 0.34F,
                    .color = style::ink,
                    .align = Text::Align::Center,
                    .lasting = whyUntimed};
        const float width = std::max(renderer.measure(reason, list.view()).x + 0.6F, 2.3F);
        const Vec2 note = clock + Vec2{1 - width / 2, -1.1F};
        reason.anchor = note - Vec2{0, 0.21F};
        list.add(Panel{RectF::around(note, {width, 1.05F}), style::panel, style::cornerRadius});
        list.add(
            Text{"Not timed:", note + Vec2{0, 0.21F}, 0.34F, style::accent, Text::Align::Center});
        list.add(reason);
    }

    // In a corner that is mostly ground.
    constexpr float titleTime = 4; // s
    if (const auto opacity = static_cast<float>(titleTime - seconds(status)); opacity > 0) {
        list.add(Text{shortened(_scene.level().name, 40),
                      {area.max.x - 2 * style::margin, area.min.y + 2 * style::margin},
                      0.7F,
                      style::accent.faded(opacity),
                      Text::Align::Right});
    }
}

} // namespace cogwick
