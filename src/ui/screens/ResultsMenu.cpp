#include "ui/screens/ResultsMenu.h"

#include "ui/Campaign.h"
#include "ui/screens/EndingScreen.h"
#include "ui/screens/PlayScreen.h"
#include "ui/screens/TitleScreen.h"
#include "view/Style.h"

namespace cogwick {

Menu::Page ResultsMenu::page() {
    Page page{"The beacon is lit!",
              {{"Play again", [this] { _play.restart(); }}},
              12,
              _results.verdict.empty() ? 3.1F : 3.9F};
    const std::optional<std::size_t> stage = _play.stage();
    if (_play.backToEditor()) {
        page.items.insert(page.items.begin(), {"Back to the editor", _play.backToEditor()});
        return page;
    }
    if (!stage) {
        offerToQuit(page);
        page.items.push_back({"Title screen", [this] { goToTitle(shell()); }});
        return page;
    }
    const Campaign& campaign = shell().campaign();
    const std::size_t next = *stage + 1;
    const auto ending = [&shell = shell()] {
        shell.behindCurtain([&shell] { shell.show<EndingScreen>(); });
    };
    page.items.insert(
        page.items.begin(),
        next < campaign.levels.size()
            ? Item{"Next level",
                   [this, next] { playShipped(shell(), shell().campaign().levels.at(next)); }}
            : Item{campaign.ending.button, ending});
    page.items.push_back({"Levels", [this, stage] { goToLevelSelect(shell(), *stage); }});
    return page;
}

bool ResultsMenu::pressed(Button button) {
    return _play.viewKeyPressed(button);
}

void ResultsMenu::back() {
    shell().audio().play({"menu_back"});
    if (_play.backToEditor()) {
        _play.backToEditor()();
    } else if (const std::optional<std::size_t> stage = _play.stage()) {
        goToLevelSelect(shell(), *stage);
    } else {
        goToTitle(shell());
    }
}

// Jump also confirms, and a gamepad's fire goes back. Someone who is still hopping for joy must get
// to see this.
void ResultsMenu::command(MenuCommand command) {
    constexpr double calm = 0.5; // s
    const bool mayBeStray =
        command == MenuCommand::Confirm ||
        (command == MenuCommand::Back && shell().controls().device() == Device::Gamepad);
    if (mayBeStray && shell().uptime() - _lastStrayPress < calm) {
        _lastStrayPress = shell().uptime();
    } else {
        _lastStrayPress = -calm;
        Menu::command(command);
    }
}

void ResultsMenu::drawHead(DrawList& list, Renderer& /*renderer*/, const RectF& area) {
    const auto tile = [&](float column, std::string_view icon, std::string figure,
                          const char* caption, bool isPerfect) {
        const Vec2 center{area.center().x + 3.6F * column, area.max.y - 1.4F};
        list.add(
            Panel{RectF::around(center, {3.35F, 2.6F}), style::raisedPanel, style::cornerRadius});
        list.add(Sprite{icon, {center + Vec2{0, 0.65F}, {0.9F, 0.9F}}});
        list.add(Text{std::move(figure), center - Vec2{0, 0.25F}, 0.62F,
                      isPerfect ? style::accent : style::ink, Text::Align::Center});
        list.add(
            Text{caption, center - Vec2{0, 0.88F}, 0.34F, style::faintInk, Text::Align::Center});
    };
    tile(-1, "ui/stopwatch", raceTime(_results.seconds), "time", _results.isNewBest);
    tile(0, "entities/coin", fmt::format("{} / {}", _results.coins, _results.coinsInLevel), "coins",
         _results.coins >= _results.coinsInLevel);
    tile(1, "ui/flame", fmt::to_string(_results.deaths), _results.deaths == 1 ? "death" : "deaths",
         _results.deaths == 0);
    list.add(Text{_results.verdict,
                  {area.center().x, area.min.y + 0.65F},
                  0.42F,
                  _results.isNewBest ? style::accent : style::faintInk,
                  Text::Align::Center});
}

} // namespace cogwick
