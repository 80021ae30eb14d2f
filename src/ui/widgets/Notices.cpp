#include "ui/widgets/Notices.h"

#include "core/PlainText.h"
#include "platform/Warning.h"
#include "view/Style.h"

#include <algorithm>

namespace cogwick {

void Notices::add(std::string message) {
    if (std::ranges::count(_waiting, message) == 0) {
        warn(message);
        _waiting.push_back(std::move(message));
    }
}

void Notices::advance(float seconds) {
    constexpr float readingTime = 8; // s
    _shownFor = _waiting.empty() ? 0 : _shownFor + seconds;
    if (_shownFor > readingTime) {
        _waiting.pop_front();
        _shownFor = 0;
    }
}

void Notices::draw(DrawList& list, Renderer& renderer) const {
    if (!_waiting.empty()) {
        drawWarning(list, renderer, shortened(_waiting.front(), 500), Text::Align::Center);
    }
}

void drawWarning(DrawList& list, Renderer& renderer, std::string message, Text::Align align) {
    const RectF& screen = list.view();
    Text text{std::move(message), {}, 0.38F, style::ink, align, screen.size().x - 3};
    const Vec2 size = renderer.measure(text, screen);
    const Vec2 center{screen.center().x, style::margin + size.y / 2};
    text.anchor = align == Text::Align::Left ? center - Vec2{size.x / 2, 0} : center;
    list.add(Panel{RectF::around(center, size + Vec2{1, 0.5F}), style::warningPanel,
                   style::cornerRadius});
    list.add(text);
}

} // namespace cogwick
