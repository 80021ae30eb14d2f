#include "ui/screens/ResultsMenu.h"

#include "core/PlainText.h"
#include "ui/screens/PlayScreen.h"
#include "ui/screens/Playing.h"
#include "view/Style.h"

namespace cogwick {

Menu::Page ResultsMenu::page() {
    Page page{"The beacon is lit!",
              {{"Play again", [this] { _play.restart(); }}},
              width - 0.8F,
              (_results.embersInLevel > 0 ? 4.7F : 3.6F) + (_results.verdict.empty() ? 0 : 1.4F)};
    page.dimsScreen = false;
    if (_play.backToEditor()) {
        page.items.insert(page.items.begin(), _play.wayOut());
        return page;
    }
    if (const std::optional<Stage>& stage = _play.stage(); stage && stage->extraOf() == nullptr) {
        page.items.insert(page.items.begin(),
                          {stage->next() ? "Next level" : shortened(stage->pack->ending.button, 32),
                           [this, &stage] { playWhatFollows(shell(), *stage); }});
    } else if (!stage && !_play.isOwnLevel()) {
        offerToQuit(page);
    }
    page.items.push_back(_play.wayOut());
    return page;
}

bool ResultsMenu::pressed(Button button) {
    return _play.restartKeyPressed(button) || _play.viewKeyPressed(button);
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
    float y = area.max.y - 0.6F;
    const auto row = [&](std::string_view icon, const char* caption, std::string figure,
                         bool isPerfect) {
        const RectF strip = RectF::around({area.center().x, y}, {area.size().x - 1, 1});
        list.add(Panel{strip, style::raisedPanel, style::cornerRadius});
        list.add(Sprite{icon, {{strip.min.x + 0.6F, y}, {0.8F, 0.8F}}});
        list.add(Text{caption, {strip.min.x + 1.25F, y}, 0.44F, style::faintInk});
        list.add(Text{std::move(figure),
                      {strip.max.x - 0.35F, y},
                      0.6F,
                      isPerfect ? style::accent : style::ink,
                      Text::Align::Right});
        y -= 1.1F;
    };
    row(_results.timeSprite, "time", raceTime(_results.seconds), _results.isNewBest);
    row("entities/coin", "coins", fmt::format("{} / {}", _results.coins, _results.coinsInLevel),
        _results.coins >= _results.coinsInLevel);
    if (_results.embersInLevel > 0) {
        row("entities/ember", "embers",
            fmt::format("{} / {}", _results.embers, _results.embersInLevel),
            _results.embers >= _results.embersInLevel);
    }
    row("ui/snuffed", "deaths", fmt::to_string(_results.deaths), _results.deaths == 0);
    list.add(Text{_results.verdict,
                  {area.center().x, area.min.y + 0.85F},
                  0.38F,
                  _results.isNewBest ? style::accent : style::faintInk,
                  Text::Align::Center,
                  area.size().x - 1});
}

} // namespace cogwick
