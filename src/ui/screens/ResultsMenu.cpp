#include "ui/screens/ResultsMenu.h"

#include "core/PlainText.h"
#include "ui/screens/EndingScreen.h"
#include "ui/screens/PlayScreen.h"
#include "ui/screens/Playing.h"
#include "view/Style.h"

namespace cogwick {

Menu::Page ResultsMenu::page() {
    Page page{"The beacon is lit!",
              {{"Play again", [this] { _play.restart(); }}},
              12,
              _results.verdict.empty() ? 3.1F : 3.9F};
    if (_play.backToEditor()) {
        page.items.insert(page.items.begin(), _play.wayOut());
        return page;
    }
    if (const std::optional<Stage>& stage = _play.stage()) {
        const Stage next{stage->pack, stage->index + 1};
        const auto ending = [&shell = shell(), pack = next.pack] {
            shell.behindCurtain([&shell, pack] { shell.show<EndingScreen>(pack); });
        };
        page.items.insert(page.items.begin(),
                          next.index < next.pack->levels.size()
                              ? Item{"Next level", [this, next] { playStage(shell(), next); }}
                              : Item{shortened(next.pack->ending.button, 32), ending});
    } else if (!_play.isOwnLevel()) {
        offerToQuit(page);
    }
    page.items.push_back(_play.wayOut());
    return page;
}

bool ResultsMenu::pressed(Button button) {
    return _play.viewKeyPressed(button);
}

void ResultsMenu::back() {
    shell().audio().play({"menu_back"});
    _play.wayOut().choose();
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
