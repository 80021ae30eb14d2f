#include "view/Signboards.h"

#include "view/Keycap.h"
#include "view/Style.h"

#include <algorithm>

namespace cogwick {
namespace {

constexpr float keyHeight = 0.66F; // m
constexpr float gap = 0.14F;       // m
constexpr float widestText = 6;    // m

void drawBoard(DrawList& list, Renderer& renderer, const LevelObject& sign, const KeyLabels& labels,
               Vec2 player) {
    constexpr float clearance = 1.55F; // m above the post's centre: over the player's head
    const std::span<const std::string> keys = sign.has("keys")
                                                  ? sign.get<std::vector<std::string>>("keys")
                                                  : std::span<const std::string>();
    const auto widthOf = [&](const std::string& control) {
        return keycapSize(renderer, list.view(), labels(control), keyHeight).x;
    };
    float keysWidth = -gap;
    for (const std::string& control : keys) {
        keysWidth += gap + widthOf(control);
    }
    Text text{{}, {}, 0.42F, style::ink, Text::Align::Center, widestText, sign.text("text")};
    const Vec2 textSize = renderer.measure(text, list.view());
    const Vec2 size{std::max(textSize.x, keysWidth) + 4 * gap,
                    textSize.y + 2 * gap + (keys.empty() ? 0 : keyHeight + gap)};
    const Vec2 foot = sign.pair("position") + Vec2{0, clearance};
    const RectF board = RectF::around(foot + Vec2{0, size.y / 2}, size);
    const float opacity = board.grown(0.5F).contains(player) ? 0.35F : 1;

    list.add(Panel{board, style::panel.faded(opacity), style::cornerRadius});
    list.add(Triangle{{foot - Vec2{0.2F, 0}, foot + Vec2{0.2F, 0}, foot - Vec2{0, 0.3F}},
                      style::panel.faded(opacity)});
    text.anchor = {foot.x, board.max.y - gap - textSize.y / 2};
    text.color = text.color.faded(opacity);
    list.add(text);
    Vec2 corner = foot + Vec2{-keysWidth / 2, 1.5F * gap};
    for (const std::string& control : keys) {
        drawKeycap(list, {corner, corner + Vec2{widthOf(control), keyHeight}}, labels(control),
                   opacity);
        corner.x += widthOf(control) + gap;
    }
}

} // namespace

Signboards::Signboards(const Level& level) {
    for (const LevelObject& object : level.objects) {
        if (object.type() == "Sign") {
            _signs.push_back(&object);
        }
    }
}

void Signboards::draw(DrawList& list, Renderer& renderer, const KeyLabels& labels,
                      Vec2 player) const {
    const RectF area = list.view().grown(widestText);
    for (const LevelObject* sign : _signs) {
        if (area.contains(sign->pair("position"))) {
            drawBoard(list, renderer, *sign, labels, player);
        }
    }
}

} // namespace cogwick
