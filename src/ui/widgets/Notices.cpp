#include "ui/widgets/Notices.h"

#include "core/PlainText.h"
#include "platform/Warning.h"
#include "view/Style.h"

#include <algorithm>
#include <utility>

namespace cogwick {
namespace {

void drawAtFoot(DrawList& list, Renderer& renderer, std::string message, Text::Align align,
                Color panel) {
    const RectF& screen = list.view();
    Text text{std::move(message), {}, 0.38F, style::ink, align, screen.size().x - 3};
    const Vec2 size = renderer.measure(text, screen);
    const Vec2 center{screen.center().x, style::margin + size.y / 2};
    text.anchor = align == Text::Align::Left ? center - Vec2{size.x / 2, 0} : center;
    list.add(Panel{RectF::around(center, size + Vec2{1, 0.5F}), panel, style::cornerRadius});
    list.add(text);
}

} // namespace

void Notices::add(std::string message) {
    if (std::ranges::count(_waiting, message, &Notice::message) == 0) {
        warn(message);
        std::erase_if(_waiting, [](const Notice& notice) { return !notice.isWarning; });
        _shownFor = _waiting.empty() ? 0 : _shownFor;
        _waiting.push_back({std::move(message), true});
        _hasChanged = true;
    }
}

void Notices::addNews(std::string message) {
    std::erase_if(_waiting, [](const Notice& notice) { return !notice.isWarning; });
    _waiting.push_front({std::move(message), false});
    _shownFor = 0;
    _hasChanged = true;
}

bool Notices::advance(float seconds) {
    constexpr float readingTime = 8; // s
    constexpr float timeForNews = 4; // s
    _shownFor = _waiting.empty() ? 0 : _shownFor + seconds;
    if (!_waiting.empty() && _shownFor > (_waiting.front().isWarning ? readingTime : timeForNews)) {
        _waiting.pop_front();
        _shownFor = 0;
        _hasChanged = true;
    }
    return std::exchange(_hasChanged, false);
}

void Notices::draw(DrawList& list, Renderer& renderer) const {
    if (!_waiting.empty()) {
        const auto& [message, isWarning] = _waiting.front();
        drawAtFoot(list, renderer, shortened(message, 500), Text::Align::Center,
                   isWarning ? style::warningPanel : style::newsPanel);
    }
}

void drawWarning(DrawList& list, Renderer& renderer, std::string message, Text::Align align) {
    drawAtFoot(list, renderer, std::move(message), align, style::warningPanel);
}

} // namespace cogwick
