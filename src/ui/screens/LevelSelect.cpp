#include "ui/screens/LevelSelect.h"

#include "core/PlainText.h"
#include "game/entities/Coin.h"
#include "ui/screens/PlayScreen.h"
#include "ui/widgets/Menu.h"
#include "view/Style.h"

namespace cogwick {
namespace {

constexpr std::size_t columns = 3;
constexpr std::size_t cardsToAPage = 9;
constexpr Vec2 cardSize{5.7F, 3.6F};
constexpr Vec2 pictureSize{5.4F, 2.25F};
constexpr Vec2 pitch{6.1F, 3.9F};

void drawPageButton(DrawList& list, const RectF& area, float way) {
    const Vec2 base = area.center() - Vec2{0.18F * way, 0};
    list.add(Panel{area, style::raisedPanel, style::cornerRadius});
    list.add(Triangle{{base + Vec2{0, 0.22F}, base - Vec2{0, 0.22F}, base + Vec2{0.4F * way, 0}},
                      style::faintInk});
}

void drawFigure(DrawList& list, std::string_view icon, std::string text, Vec2 left, Color color) {
    list.add(Sprite{icon, {left + Vec2{0.22F, 0}, {0.44F, 0.44F}}});
    list.add(Text{std::move(text), left + Vec2{0.55F, 0}, 0.38F, color});
}

} // namespace

LevelSelect::LevelSelect(Shell& shell, std::size_t stage)
    : _shell(shell), _firstShown(stage - stage % cardsToAPage), _selected(stage) {
    for (const std::string& name : shell.campaign().levels) {
        const std::shared_ptr<const Level> level =
            readShippedLevel(shell.game(), name, shell.notifier());
        Card card{name};
        if (level) {
            card.title = level->name.empty() ? name : shortened(level->name, 22);
            card.coins = coinsIn(*level);
        }
        _cards.push_back(std::move(card));
    }
}

std::size_t LevelSelect::endOfPage() const {
    return std::min(_firstShown + cardsToAPage, _cards.size());
}

/// As tall as its fullest page.
RectF LevelSelect::panelIn(const RectF& screen) const {
    const std::size_t rows = (std::min(_cards.size(), cardsToAPage) + columns - 1) / columns;
    return RectF::around(screen.center(), {19, 2.7F + pitch.y * static_cast<float>(rows)});
}

/// For the mouse: -1 leads to the page before, and 1 to the next.
RectF LevelSelect::pageButton(float way, const RectF& screen) const {
    return RectF::around(areaOf(backButton(), screen).center() + Vec2{2.8F * way, 0}, {1.2F, 0.8F});
}

RectF LevelSelect::areaOf(std::size_t index, const RectF& screen) const {
    const RectF panel = panelIn(screen);
    if (index == backButton()) {
        return RectF::around({panel.center().x, panel.min.y + 0.65F}, {3.6F, 0.8F});
    }
    const std::size_t row = (index - _firstShown) / columns;
    const Vec2 cell{static_cast<float>(index % columns) - 1, -static_cast<float>(row)};
    return RectF::around(Vec2{panel.center().x, panel.max.y - 3.5F} + scaled(cell, pitch),
                         cardSize);
}

void LevelSelect::select(std::size_t index) {
    if (index != _selected) {
        _selected = index;
        _shell.audio().play({"menu_move"});
    }
    if (index != backButton()) {
        _firstShown = index - index % cardsToAPage;
    }
}

void LevelSelect::choose() {
    if (_selected == backButton()) {
        command(MenuCommand::Back);
    } else if (_shell.campaign().isUnlocked(_selected, _shell.profile().save())) {
        _shell.audio().play({"menu_confirm"});
        playShipped(_shell, _shell.campaign().levels.at(_selected));
    } else {
        _shell.audio().play({"menu_denied"});
    }
}

void LevelSelect::command(MenuCommand command) {
    switch (command) {
    case MenuCommand::Left:
    case MenuCommand::Right:
        select((_selected + (command == MenuCommand::Right ? 1 : backButton())) %
               (backButton() + 1));
        break;
    case MenuCommand::Up:
        select(_selected == backButton() ? std::max<std::size_t>(backButton(), 2) - 2
               : _selected < columns     ? backButton()
                                         : _selected - columns);
        break;
    case MenuCommand::Down:
        select(_selected == backButton() ? std::min<std::size_t>(1, backButton() - 1)
                                         : std::min(_selected + columns, backButton()));
        break;
    case MenuCommand::Confirm:
        choose();
        break;
    case MenuCommand::Back:
        _shell.audio().play({"menu_back"});
        _shell.closeDialog();
        break;
    }
}

void LevelSelect::pointAt(Vec2 point, const RectF& screen, bool clicked) {
    const auto pointAtCard = [&](std::size_t index) {
        if (areaOf(index, screen).contains(point)) {
            select(index);
            if (clicked) {
                choose();
            }
        }
    };
    for (std::size_t index = _firstShown; index < endOfPage(); ++index) {
        pointAtCard(index);
    }
    pointAtCard(backButton());
    if (clicked && _firstShown > 0 && pageButton(-1, screen).contains(point)) {
        select(_firstShown - cardsToAPage);
    } else if (clicked && endOfPage() < _cards.size() && pageButton(1, screen).contains(point)) {
        select(endOfPage());
    }
}

void LevelSelect::draw(DrawList& list, Renderer& /*renderer*/) {
    const RectF& screen = list.view();
    const RectF panel = panelIn(screen);
    const SaveGame& save = _shell.profile().save();
    list.add(Panel{screen.grown(1), style::panel.faded(0.4F)});
    drawFrame(list, panel);
    const float headline = panel.max.y - 0.85F;
    list.add(
        Text{"Levels", {panel.center().x, headline}, 0.9F, style::accent, Text::Align::Center});
    list.add(
        Panel{areaOf(_selected, screen).grown(0.08F), style::accent, style::cornerRadius + 0.08F});

    int lit = 0;
    int taken = 0;
    int coins = 0;
    for (std::size_t stage = 0; stage < _cards.size(); ++stage) {
        const Record* record = save.recordOf(_shell.campaign().levels.at(stage));
        lit += record != nullptr ? 1 : 0;
        taken += record != nullptr ? record->coins : 0;
        coins += _cards.at(stage).coins;
    }
    for (std::size_t stage = _firstShown; stage < endOfPage(); ++stage) {
        drawCard(list, stage);
    }
    if (_firstShown > 0) {
        drawPageButton(list, pageButton(-1, screen), -1);
    }
    if (endOfPage() < _cards.size()) {
        drawPageButton(list, pageButton(1, screen), 1);
    }
    drawFigure(list, "ui/lamp_lit", fmt::format("{} / {} beacons", lit, _cards.size()),
               {panel.min.x + 0.7F, headline}, style::ink);
    drawFigure(list, "entities/coin", fmt::format("{} / {}", taken, coins),
               {panel.max.x - 3.1F, headline}, style::ink);

    const RectF back = areaOf(backButton(), screen);
    list.add(Panel{back, style::raisedPanel, style::cornerRadius});
    list.add(Text{"Back", back.center(), 0.48F,
                  _selected == backButton() ? style::ink : style::faintInk, Text::Align::Center});
}

void LevelSelect::drawCard(DrawList& list, std::size_t stage) const {
    const RectF area = areaOf(stage, list.view());
    const Card& card = _cards.at(stage);
    const bool unlocked = _shell.campaign().isUnlocked(stage, _shell.profile().save());
    const Record* record = _shell.profile().save().recordOf(_shell.campaign().levels.at(stage));
    const Vec2 picture{area.center().x, area.max.y - 0.15F - pictureSize.y / 2};
    const Vec2 figures = area.min + Vec2{0.25F, 0.34F};

    list.add(Panel{area, style::raisedPanel, style::cornerRadius});
    list.add(Sprite{_shell.campaign().pictures.at(stage),
                    {picture, pictureSize},
                    unlocked ? Color{} : Color::rgb(0x555070)});
    list.add(Text{fmt::format("{}  {}", stage + 1, card.title), area.min + Vec2{0.25F, 0.88F},
                  0.44F, unlocked ? style::ink : style::faintInk.faded(0.6F)});
    if (!unlocked) {
        list.add(Sprite{"ui/lock", {picture, {1, 1}}});
        list.add(Text{stage == _selected ? fmt::format("Finish level {} first", stage) : "",
                      figures, 0.36F, style::accent});
        return;
    }
    const int taken = record != nullptr ? record->coins : 0;
    list.add(Sprite{record != nullptr ? "ui/lamp_lit" : "ui/lamp_dark",
                    {{area.max.x - 0.55F, area.min.y + 0.6F}, {0.9F, 0.9F}}});
    drawFigure(list, "entities/coin", fmt::format("{} / {}", taken, card.coins), figures,
               taken >= card.coins ? style::accent : style::faintInk);
    drawFigure(list, "ui/stopwatch",
               record != nullptr && record->seconds ? raceTime(*record->seconds) : "–",
               figures + Vec2{2.25F, 0}, style::faintInk);
}

} // namespace cogwick
