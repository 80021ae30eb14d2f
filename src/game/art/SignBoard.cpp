#include "game/art/SignBoard.h"

#include "game/art/KeycapArt.h"
#include "game/art/PanelStyle.h"

#include <fmt/format.h>

#include <algorithm>

namespace cogwick {
namespace {

constexpr float boardGap = 0.14F;       // m
constexpr float boardKeyHeight = 0.66F; // m
constexpr std::string_view turnControl = "up";

Text pageText(std::string_view page) {
    return {.size = 0.42F,
            .color = style::ink,
            .align = Text::Align::Center,
            .wrapWidth = SignBoard::widestText,
            .lasting = page};
}

Text footerText(std::string words, Vec2 anchor, Text::Align align, float opacity) {
    return {std::move(words), anchor, 0.36F, style::ink.faded(0.8F * opacity), align};
}

std::string pageNumber(std::size_t page, std::size_t count) {
    return fmt::format("{} / {}", page + 1, count);
}

std::string turnPrompt(std::size_t page, std::size_t count) {
    return page + 1 < count ? "Next" : "Again";
}

} // namespace

SignBoard::SignBoard(const CaptionContext& context, std::span<const std::string> pages,
                     std::span<const std::string> controls, Vec2 foot)
    : _context(context), _pages(pages), _controls(controls), _foot(foot) {
    for (const std::string& page : pages) {
        const Vec2 size = context.measure(pageText(page));
        _textSize = {std::max(_textSize.x, size.x), std::max(_textSize.y, size.y)};
    }
    const float keysHeight = controls.empty() ? 0 : boardKeyHeight + boardGap;
    const Vec2 size{std::max({_textSize.x, keysWidth(), footerWidth()}) + 4 * boardGap,
                    _textSize.y + 2 * boardGap + keysHeight + footerHeight()};
    _area = RectF::around(foot + Vec2{0, size.y / 2}, size);
}

Vec2 SignBoard::sizeOfKey(std::string_view control) const {
    return keycapSize(_context.measure, _context.keyLabels(control), boardKeyHeight);
}

float SignBoard::keysWidth() const {
    float width = -boardGap;
    for (const std::string& control : _controls) {
        width += boardGap + sizeOfKey(control).x;
    }
    return width;
}

float SignBoard::footerWidth() const {
    if (_pages.size() < 2) {
        return 0;
    }
    const std::size_t last = _pages.size() - 1; // Its words are the longest.
    const std::string words = pageNumber(last, _pages.size()) + turnPrompt(last, _pages.size());
    return _context.measure(footerText(words, {}, Text::Align::Left, 1)).x + 4 * boardGap +
           sizeOfKey(turnControl).x;
}

float SignBoard::footerHeight() const {
    return _pages.size() < 2 ? 0 : boardKeyHeight + 2 * boardGap;
}

void SignBoard::draw(DrawList& list, std::size_t page, bool canTurn, float opacity) const {
    list.add(Panel{_area, style::panel.faded(opacity), style::cornerRadius});
    list.add(Triangle{{_foot - Vec2{0.2F, 0}, _foot + Vec2{0.2F, 0}, _foot - Vec2{0, 0.3F}},
                      style::panel.faded(opacity)});
    Text text = pageText(_pages[page]);
    text.anchor = {_foot.x, _area.max.y - boardGap - _textSize.y / 2};
    text.color = text.color.faded(opacity);
    list.add(text);
    drawKeys(list, opacity);
    if (_pages.size() > 1) {
        drawFooter(list, page, canTurn, opacity);
    }
}

void SignBoard::drawKeys(DrawList& list, float opacity) const {
    Vec2 corner = _foot + Vec2{-keysWidth() / 2, 1.5F * boardGap + footerHeight()};
    for (const std::string& control : _controls) {
        const Vec2 size = sizeOfKey(control);
        drawKeycap(list, {corner, corner + size}, _context.keyLabels(control), opacity);
        corner.x += size.x + boardGap;
    }
}

void SignBoard::drawFooter(DrawList& list, std::size_t page, bool canTurn, float opacity) const {
    constexpr float ruleWidth = 0.02F; // m
    const float left = _area.min.x + 2 * boardGap;
    const float right = _area.max.x - 2 * boardGap;
    const float top = _foot.y + footerHeight();
    const float middle = _foot.y + footerHeight() / 2;
    list.add(Line{{left, top}, {right, top}, ruleWidth, style::ink.faded(0.25F * opacity)});
    list.add(
        footerText(pageNumber(page, _pages.size()), {left, middle}, Text::Align::Left, opacity));

    const float keyOpacity = canTurn ? opacity : 0.4F * opacity;
    const Vec2 size = sizeOfKey(turnControl);
    const RectF key = RectF::around({right - size.x / 2, middle}, size);
    list.add(footerText(turnPrompt(page, _pages.size()), {key.min.x - boardGap, middle},
                        Text::Align::Right, keyOpacity));
    drawKeycap(list, key, _context.keyLabels(turnControl), keyOpacity);
}

} // namespace cogwick
