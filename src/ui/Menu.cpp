#include "ui/Menu.h"

#include "ui/Style.h"

namespace cogwick {
namespace {

constexpr float menuWidth = 11;
constexpr float headingHeight = 3.1F;
constexpr float itemHeight = 1.05F;
constexpr float footHeight = 0.6F;

} // namespace

void Menu::keyPressed(SDL_Keycode key) {
    if (key == SDLK_UP || key == SDLK_DOWN) {
        _selected = (_selected + (key == SDLK_DOWN ? 1 : _items.size() - 1)) % _items.size();
    } else if (key == SDLK_RETURN || key == SDLK_KP_ENTER || key == SDLK_SPACE) {
        chooseSelected();
    }
}

void Menu::pointerAt(Vec2 point, const RectF& screen, bool clicked) {
    for (std::size_t i = 0; i < _items.size(); ++i) {
        if (itemArea(i, screen).contains(point)) {
            _selected = i;
            if (clicked) {
                chooseSelected();
            }
            return;
        }
    }
}

void Menu::chooseSelected() const {
    const std::function<void()> choose = _items[_selected].choose; // A copy, which outlives us.
    choose();
}

RectF Menu::area(const RectF& screen) const {
    return RectF::around(
        screen.center(),
        {menuWidth, headingHeight + itemHeight * static_cast<float>(_items.size()) + footHeight});
}

RectF Menu::itemArea(std::size_t index, const RectF& screen) const {
    const float middle =
        area(screen).max.y - headingHeight - itemHeight * (static_cast<float>(index) + 0.5F);
    return RectF::around({screen.center().x, middle}, {menuWidth - 4, itemHeight - 0.1F});
}

void Menu::draw(DrawList& list) const {
    const RectF& screen = list.view();
    const Vec2 top{screen.center().x, area(screen).max.y};
    list.add(Panel{screen.grown(1), style::panel.faded(0.35F)});
    list.add(Panel{area(screen), style::solidPanel, 2 * style::cornerRadius});
    list.add(Text{_title, top - Vec2{0, 1.1F}, 0.95F, style::accent, Text::Align::Center});
    list.add(Text{_note, top - Vec2{0, 2.25F}, 0.4F, style::faintInk, Text::Align::Center,
                  menuWidth - 1});
    for (std::size_t i = 0; i < _items.size(); ++i) {
        const RectF item = itemArea(i, screen);
        if (i == _selected) {
            list.add(Panel{item, style::accent.faded(0.22F), item.size().y / 2});
            list.add(
                Sprite{"entities/coin", {{item.min.x + 0.5F, item.center().y}, {0.55F, 0.55F}}});
        }
        list.add(Text{_items[i].label, item.center(), 0.55F,
                      i == _selected ? style::ink : style::faintInk, Text::Align::Center});
    }
}

} // namespace cogwick
