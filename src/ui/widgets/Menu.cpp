#include "ui/widgets/Menu.h"

#include "os/Host.h"
#include "view/Keycap.h"
#include "view/Style.h"

#include <algorithm>

namespace cogwick {
namespace {

constexpr float titleHeight = 1.9F;
constexpr float padding = 0.5F;
constexpr float helpHeight = 1.1F;
constexpr float valueWidth = 4.6F;
constexpr int notches = 10;
constexpr float notchPitch = 0.32F;

RectF valueArea(const RectF& row) {
    return {{row.max.x - valueWidth - 0.2F, row.min.y}, {row.max.x - 0.2F, row.max.y}};
}

bool hasHelp(const Menu::Page& page) {
    return std::ranges::any_of(page.items,
                               [](const Menu::Item& item) { return !item.help.empty(); });
}

void drawSetting(DrawList& list, const Menu::Item& item, const RectF& area, float textSize,
                 bool isSelected) {
    const Vec2 middle = area.center();
    for (const float side : {-1.0F, 1.0F}) {
        list.add(Text{side < 0 ? "‹" : "›", middle + Vec2{side * (valueWidth / 2 - 0.3F), 0.06F},
                      1.5F * textSize, isSelected ? style::accent : style::faintInk.faded(0.4F),
                      Text::Align::Center});
    }
    if (!item.bar) {
        list.add(Text{item.value, middle, textSize, isSelected ? style::accent : style::ink,
                      Text::Align::Center});
        return;
    }
    for (int i = 0; i < notches; ++i) {
        const float place = static_cast<float>(i) + 0.5F;
        list.add(Panel{
            RectF::around(middle + Vec2{(place - notches / 2.0F) * notchPitch, 0}, {0.22F, 0.36F}),
            place < *item.bar * notches ? style::accent : style::faintInk.faded(0.25F), 0.06F});
    }
}

} // namespace

void drawFrame(DrawList& list, const RectF& area) {
    constexpr float rim = 0.07F;
    list.add(Panel{area.grown(rim), style::brass, 2 * style::cornerRadius + rim});
    list.add(Panel{area, style::solidPanel, 2 * style::cornerRadius});
}

RectF Menu::Layout::row(std::size_t index) const {
    const float high = top - rowHeight * static_cast<float>(index);
    return {{panel.min.x + padding, high - rowHeight}, {panel.max.x - padding, high}};
}

Menu::Layout Menu::layoutOf(const Page& page, const RectF& screen) const {
    const float head = (page.title.empty() ? padding : titleHeight) + page.headHeight;
    const float foot = hasHelp(page) ? helpHeight + padding / 2 : padding;
    const auto rows = static_cast<float>(page.items.size());
    const float rowHeight =
        std::min((style::leastScreen.y - 1 - head - foot) / rows, page.rowHeight);
    const RectF panel =
        RectF::around(centerIn(screen), {page.width, head + rows * rowHeight + foot});
    return {panel, panel.max.y - head, rowHeight};
}

Menu::Item Menu::backItem() {
    return {"Back", [this] { shell().closeDialog(); }};
}

void Menu::offerToQuit(Page& page) {
    if (os::canQuit()) {
        page.items.push_back({"Quit", [this] { _shell.quit(); }});
    }
}

void Menu::back() {
    _shell.audio().play({"menu_back"});
    _shell.closeDialog();
}

void Menu::command(MenuCommand command) {
    const std::vector<Item> items = page().items;
    _selected = std::min(_selected, items.size() - 1);
    switch (command) {
    case MenuCommand::Up:
    case MenuCommand::Down:
        _selected =
            (_selected + (command == MenuCommand::Down ? 1 : items.size() - 1)) % items.size();
        _shell.audio().play({"menu_move"});
        break;
    case MenuCommand::Left:
    case MenuCommand::Right:
        adjust(items[_selected], command == MenuCommand::Left ? -1 : 1);
        break;
    case MenuCommand::Confirm:
        choose(items[_selected]);
        break;
    case MenuCommand::Back:
        back();
        break;
    }
}

void Menu::choose(const Item& item) {
    if (item.choose) {
        item.choose();
        _shell.audio().play({"menu_confirm"});
    } else {
        adjust(item, 1);
    }
}

void Menu::adjust(const Item& item, int direction) {
    if (item.adjust) {
        const Settings before = _shell.settings();
        item.adjust(direction);
        _shell.audio().play({_shell.settings() == before ? "menu_denied" : "menu_confirm"});
    }
}

void Menu::pointAt(Vec2 point, const RectF& screen, bool clicked) {
    const Page shown = page();
    const Layout layout = layoutOf(shown, screen);
    for (std::size_t i = 0; i < shown.items.size(); ++i) {
        if (!layout.row(i).contains(point)) {
            continue;
        }
        const RectF value = valueArea(layout.row(i));
        const float notch = (point.x - value.center().x) / notchPitch + notches / 2.0F;
        if (clicked && shown.items[i].bar && notch > 0 && notch < notches) {
            adjust(shown.items[i],
                   static_cast<int>(std::ceil(notch) - std::round(*shown.items[i].bar * notches)));
        } else if (clicked && shown.items[i].adjust && value.contains(point)) {
            adjust(shown.items[i], point.x < value.center().x ? -1 : 1);
        } else if (clicked) {
            choose(shown.items[i]);
        } else if (i != _selected) {
            _shell.audio().play({"menu_move"});
        }
        _selected = i;
        return;
    }
}

void Menu::draw(DrawList& list, Renderer& renderer) {
    const Page shown = page();
    const Layout layout = layoutOf(shown, list.view());
    const RectF& panel = layout.panel;
    _selected = std::min(_selected, shown.items.size() - 1);
    if (!shown.title.empty() && shown.dimsScreen) {
        list.add(Panel{list.view().grown(1), style::panel.faded(0.4F)});
    }
    drawFrame(list, panel);
    if (!shown.title.empty()) {
        list.add(Sprite{
            "entities/coin",
            {{panel.center().x, panel.max.y}, {0.8F, 0.8F}, std::fmod(_shell.time() / 2, 2 * pi)}});
        list.add(Text{shown.title,
                      {panel.center().x, panel.max.y - 1.1F},
                      0.9F,
                      style::accent,
                      Text::Align::Center});
    }
    drawHead(list, renderer,
             {{panel.min.x, layout.top}, {panel.max.x, layout.top + shown.headHeight}});
    const bool centered =
        std::ranges::none_of(shown.items, [](const Item& item) { return !!item.adjust; });
    for (std::size_t i = 0; i < shown.items.size(); ++i) {
        drawItem(list, renderer, shown.items[i], layout.row(i), i == _selected, centered);
    }
    list.add(Text{shown.items[_selected].help,
                  {panel.center().x, panel.min.y + helpHeight / 2 + 0.1F},
                  0.36F,
                  style::faintInk,
                  Text::Align::Center,
                  shown.width - 1});
}

void Menu::drawItem(DrawList& list, Renderer& renderer, const Item& item, const RectF& row,
                    bool isSelected, bool centered) const {
    const float height = row.size().y;
    const float textSize = 0.56F * height;
    if (isSelected) {
        const float flicker = 0.06F * std::sin(9 * _shell.time());
        list.add(Panel{row.grown(-0.03F), style::raisedPanel, height / 2});
        list.add(Sprite{"ui/flame",
                        {{row.min.x + 0.55F, row.center().y}, Vec2{0.75F, 0.75F} * height},
                        {},
                        {1 - flicker, 1 + flicker}});
    }
    list.add(Text{item.label, centered ? row.center() : Vec2{row.min.x + 1.1F, row.center().y},
                  textSize, isSelected ? style::ink : style::faintInk,
                  centered ? Text::Align::Center : Text::Align::Left});
    if (item.adjust) {
        drawSetting(list, item, valueArea(row), textSize, isSelected);
    }
    Vec2 center{valueArea(row).max.x - 0.9F, row.center().y};
    for (const std::string& label : item.keycaps) {
        const Vec2 size = keycapSize(renderer, list.view(), label, 0.8F * height);
        drawKeycap(list, RectF::around(center, size), label);
        center.x -= 2.7F;
    }
}

} // namespace cogwick
