#include "ui/input/TouchPad.h"

#include "ui/input/Stick.h"
#include "view/ScreenView.h"

#include <algorithm>

namespace cogwick {
namespace {

struct TouchButton {
    Control control;
    Vec2 fromCorner; ///< The screen's lower right.
    float radius;
};

constexpr std::array<TouchButton, 5> touchButtons{{{Control::Jump, {-2.6F, 2.5F}, 1.7F},
                                                   {Control::Dash, {-6.1F, 1.9F}, 1.2F},
                                                   {Control::Fire, {-2.1F, 6}, 1.2F},
                                                   {Control::Grab, {-5.3F, 5.2F}, 1.1F},
                                                   {Control::Rewind, {-1.6F, 10.2F}, 0.9F}}};

/// The stick's centre trails the thumb at this distance, so turning round is always a short way.
constexpr float longestTilt = 1.9F;

std::optional<Control> buttonNear(Vec2 point, const RectF& screen) {
    float leastGap = 0.9F; // A thumb can't see what it covers.
    std::optional<Control> nearest;
    for (const TouchButton& button : touchButtons) {
        const float gap = length(point - TouchPad::placeOf(button.control, screen)) - button.radius;
        if (gap < leastGap) {
            leastGap = gap;
            nearest = button.control;
        }
    }
    return nearest;
}

void drawDisc(DrawList& list, Vec2 center, float radius, Color color) {
    list.add(Panel{RectF{center, center}.grown(radius), color, radius});
}

void drawLabel(DrawList& list, Control control, Vec2 center, float size, Color color) {
    list.add(Text{.anchor = center,
                  .size = size,
                  .color = color,
                  .align = Text::Align::Center,
                  .lasting = TouchPad::labelOf(control)});
}

} // namespace

std::string_view TouchPad::labelOf(Control control) {
    constexpr std::array<std::string_view, controlNames.size()> labels{
        "←", "→", "↑", "↓", "Jump", "⇉", "Dash", "Fire", "Grab", "↺", "II"};
    return labels.at(static_cast<std::size_t>(control));
}

Vec2 TouchPad::placeOf(Control control, const RectF& screen) {
    return Vec2{screen.max.x, screen.min.y} +
           std::ranges::find(touchButtons, control, &TouchButton::control)->fromCorner;
}

void TouchPad::handle(const SDL_TouchFingerEvent& event, const RectF& screen) {
    const Vec2 point = pointIn(screen, {event.x, 1 - event.y});
    const bool isOnStick = _stick && _stick->finger == event.fingerId;
    if (event.type == SDL_FINGERUP) {
        _stick = isOnStick ? std::nullopt : _stick;
        _onButtons.erase(event.fingerId);
    } else if (isOnStick) {
        const Vec2 tilt = point - _stick->center;
        _stick->tilt = normalized(tilt) * std::min(length(tilt), longestTilt);
        _stick->center = point - _stick->tilt;
    } else if (event.type == SDL_FINGERDOWN && point.x < screen.center().x) {
        _stick = Stick{event.fingerId, point};
    } else if (event.type == SDL_FINGERDOWN || _onButtons.contains(event.fingerId)) {
        // One that drifts off keeps its button, or jumps would be cut short.
        std::optional<Control>& held = _onButtons[event.fingerId];
        const std::optional<Control> nearest = buttonNear(point, screen);
        held = nearest ? nearest : held;
    }
}

void TouchPad::releaseAll() {
    _stick.reset();
    _onButtons.clear();
}

bool TouchPad::isHeld(Control control) const {
    const Vec2 tilt = _stick ? _stick->tilt : Vec2{};
    if (control <= Control::Down) {
        return pointsToward(tilt, control, walkTilt);
    }
    if (control == Control::Run) {
        return length(tilt) > runTilt && (isHeld(Control::Left) || isHeld(Control::Right));
    }
    return std::ranges::any_of(_onButtons,
                               [&](const auto& finger) { return finger.second == control; });
}

void TouchPad::draw(DrawList& list) const {
    for (const auto& [control, fromCorner, radius] : touchButtons) {
        const Vec2 center = placeOf(control, list.view());
        drawDisc(list, center, radius,
                 isHeld(control) ? style::accent.faded(0.6F) : style::panel.faded(0.5F));
        drawLabel(list, control, center, control == Control::Rewind ? 1 : 0.5F * radius,
                  style::ink.faded(0.85F));
    }
    drawStick(list);
}

void TouchPad::drawStick(DrawList& list) const {
    constexpr float rim = 2.7F;
    constexpr Vec2 restingPlace{4.2F, 3.3F};
    const Stick stick = _stick.value_or(Stick{0, list.view().min + restingPlace});
    const auto inkFor = [](bool isLit) { return isLit ? style::accent : style::ink.faded(0.7F); };
    drawDisc(list, stick.center, rim, style::panel.faded(0.3F));
    drawDisc(list, stick.center, runTilt, style::panel.faded(0.3F));
    drawDisc(list, stick.center + stick.tilt, 0.6F, style::ink.faded(0.45F));
    for (const Control way : {Control::Left, Control::Right, Control::Up, Control::Down}) {
        drawLabel(list, way, stick.center + directionOf(way) * 1.05F, 0.6F, inkFor(isHeld(way)));
    }
    const bool runs = isHeld(Control::Run);
    drawLabel(list, Control::Run, stick.center + Vec2{2.1F, 0}, 0.8F,
              inkFor(runs && stick.tilt.x > 0));
    list.add(Text{"⇇", stick.center - Vec2{2.1F, 0}, 0.8F, inkFor(runs && stick.tilt.x < 0),
                  Text::Align::Center});
}

} // namespace cogwick
