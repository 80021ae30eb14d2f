#include "ui/widgets/CardGrid.h"

#include "core/PlainText.h"
#include "view/Style.h"

namespace cogwick {
namespace {

constexpr std::size_t columns = 3;
constexpr std::size_t cardsToAPage = 9;
constexpr Vec2 cardSize{5.7F, 3.6F};
constexpr Vec2 pitch{6.1F, 3.9F};
constexpr Vec2 buttonSize{3.6F, 0.8F};
constexpr float buttonPitch = 3.9F;

void drawPageButton(DrawList& list, const RectF& area, float way) {
    const Vec2 base = area.center() - Vec2{0.18F * way, 0};
    list.add(Panel{area, style::raisedPanel, style::cornerRadius});
    list.add(Triangle{{base + Vec2{0, 0.22F}, base - Vec2{0, 0.22F}, base + Vec2{0.4F * way, 0}},
                      style::faintInk});
}

} // namespace

CardGrid::CardGrid(Shell& shell, std::size_t selected) : _shell(shell) {
    showCard(selected);
}

void CardGrid::showCard(std::size_t index) {
    _selected = index;
    _firstShown = index - index % cardsToAPage;
}

std::vector<Menu::Item> CardGrid::buttons() {
    std::vector<Menu::Item> all = ownButtons();
    all.push_back({"Back", [this] { _shell.closeDialog(); }});
    return all;
}

std::size_t CardGrid::endOfPage() const {
    return std::min(_firstShown + cardsToAPage, count());
}

/// As tall as its fullest page.
RectF CardGrid::panelIn(const RectF& screen) const {
    const std::size_t rows =
        (std::clamp<std::size_t>(count(), 1, cardsToAPage) + columns - 1) / columns;
    return RectF::around(screen.center(), {19, 2.7F + pitch.y * static_cast<float>(rows)});
}

/// For the mouse: -1 leads to the page before, and 1 to the next.
RectF CardGrid::pageButton(float way, const RectF& screen) {
    const RectF beside = areaOf(count() + (way < 0 ? 0 : buttons().size() - 1), screen);
    return RectF::around(beside.center() + Vec2{2.8F * way, 0}, {1.2F, buttonSize.y});
}

RectF CardGrid::areaOf(std::size_t index, const RectF& screen) {
    const RectF panel = panelIn(screen);
    if (index >= count()) {
        const float place =
            static_cast<float>(index - count()) - static_cast<float>(buttons().size() - 1) / 2;
        return RectF::around({panel.center().x + place * buttonPitch, panel.min.y + 0.65F},
                             buttonSize);
    }
    const std::size_t row = (index - _firstShown) / columns;
    const Vec2 cell{static_cast<float>(index % columns) - 1, -static_cast<float>(row)};
    return RectF::around(Vec2{panel.center().x, panel.max.y - 3.5F} + scaled(cell, pitch),
                         cardSize);
}

void CardGrid::select(std::size_t index) {
    if (index != _selected) {
        _selected = index;
        _shell.audio().play({"menu_move"});
    }
    if (index < count()) {
        showCard(index);
    }
}

void CardGrid::activate() {
    if (_selected < count()) {
        _shell.audio().play({choose(_selected) ? "menu_confirm" : "menu_denied"});
        return;
    }
    const std::vector<Menu::Item> all = buttons();
    const Menu::Item& button = all.at(std::min(_selected - count(), all.size() - 1));
    _shell.audio().play({&button == &all.back() ? "menu_back" : "menu_confirm"});
    button.choose();
}

void CardGrid::command(MenuCommand command) {
    const std::size_t cards = count();
    const std::size_t all = cards + buttons().size();
    switch (command) {
    case MenuCommand::Left:
    case MenuCommand::Right:
        select((_selected + (command == MenuCommand::Right ? 1 : all - 1)) % all);
        break;
    case MenuCommand::Up:
        select(_selected >= cards    ? std::max<std::size_t>(cards, 2) - 2
               : _selected < columns ? cards
                                     : _selected - columns);
        break;
    case MenuCommand::Down:
        select(_selected >= cards ? (cards > 1 ? 1 : 0) : std::min(_selected + columns, cards));
        break;
    case MenuCommand::Confirm:
        activate();
        break;
    case MenuCommand::Back:
        _shell.audio().play({"menu_back"});
        _shell.closeDialog();
        break;
    }
}

void CardGrid::pointAt(Vec2 point, const RectF& screen, bool clicked) {
    const std::size_t all = count() + buttons().size();
    for (std::size_t index = _firstShown; index < all; ++index) {
        if ((index < endOfPage() || index >= count()) && areaOf(index, screen).contains(point)) {
            select(index);
            if (clicked) {
                activate();
            }
            return;
        }
    }
    if (clicked && _firstShown > 0 && pageButton(-1, screen).contains(point)) {
        select(_firstShown - cardsToAPage);
    } else if (clicked && endOfPage() < count() && pageButton(1, screen).contains(point)) {
        select(endOfPage());
    }
}

void CardGrid::draw(DrawList& list, Renderer& /*renderer*/) {
    const RectF& screen = list.view();
    const RectF panel = panelIn(screen);
    const std::vector<Menu::Item> all = buttons();
    _selected = std::min(_selected, count() + all.size() - 1);
    list.add(Panel{screen.grown(1), style::panel.faded(0.4F)});
    drawFrame(list, panel);
    const std::string heading = shortened(title(), 36);
    list.add(Text{heading,
                  {panel.center().x, panel.max.y - 0.85F},
                  characterCount(heading) > 18 ? 0.55F : 0.9F,
                  style::accent,
                  Text::Align::Center});
    drawHead(list, panel);
    list.add(
        Panel{areaOf(_selected, screen).grown(0.08F), style::accent, style::cornerRadius + 0.08F});
    for (std::size_t index = _firstShown; index < endOfPage(); ++index) {
        list.add(Panel{areaOf(index, screen), style::raisedPanel, style::cornerRadius});
        drawCard(list, index, areaOf(index, screen));
    }
    if (count() > cardsToAPage) {
        list.add(Text{fmt::format("Page {} of {}", _firstShown / cardsToAPage + 1,
                                  (count() - 1) / cardsToAPage + 1),
                      {panel.center().x, panel.max.y - 1.48F},
                      0.26F,
                      style::faintInk,
                      Text::Align::Center});
    }
    if (_firstShown > 0) {
        drawPageButton(list, pageButton(-1, screen), -1);
    }
    if (endOfPage() < count()) {
        drawPageButton(list, pageButton(1, screen), 1);
    }
    std::size_t index = count();
    for (const Menu::Item& button : all) {
        const RectF area = areaOf(index, screen);
        list.add(Panel{area, style::raisedPanel, style::cornerRadius});
        list.add(Text{button.label, area.center(), 0.48F,
                      _selected == index++ ? style::ink : style::faintInk, Text::Align::Center});
    }
}

} // namespace cogwick
