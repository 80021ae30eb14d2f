#include "ui/Notices.h"

#include "core/PlainText.h"
#include "ui/Style.h"

#include <algorithm>

namespace cogwick {

void Notices::add(std::string message) {
    if (std::ranges::count(_waiting, message) == 0) {
        fmt::print(stderr, "cogwick: warning: {}\n", printable(message));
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
    if (_waiting.empty()) {
        return;
    }
    const RectF& screen = list.view();
    Text text{shortened(_waiting.front(), 500),
              {screen.center().x, 0},
              0.38F,
              style::ink,
              Text::Align::Center,
              screen.size().x - 3};
    const Vec2 size = renderer.measure(text, screen) + Vec2{1, 0.5F};
    text.anchor.y = style::margin / 2 + size.y / 2;
    list.add(Panel{RectF::around(text.anchor, size), style::warningPanel, style::cornerRadius});
    list.add(text);
}

} // namespace cogwick
