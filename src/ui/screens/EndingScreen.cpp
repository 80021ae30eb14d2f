#include "ui/screens/EndingScreen.h"

#include "game/art/Decor.h"
#include "game/scene/Prizes.h"
#include "ui/Campaign.h"
#include "ui/screens/TitleScreen.h"
#include "ui/widgets/Menu.h"
#include "view/Style.h"

namespace cogwick {
namespace {

constexpr Vec2 endingSize{80.0F / 3, 15};
constexpr float linePause = 1.2F; // s
constexpr Effect firework{
    .bursts = {Burst{particles::glitter, 60, {16, 16}, {0, 4}}, Burst{particles::ring, 1}}};

class EndingMenu : public Menu {
public:
    EndingMenu(Shell& shell, std::shared_ptr<const Pack> pack)
        : Menu(shell), _pack(std::move(pack)) {}

    Page page() override {
        return {.items = {{"Levels", [this] { goToLevelSelect(shell(), {_pack}); }},
                          {"Title screen", [this] { goToTitle(shell()); }}},
                .width = 6};
    }

private:
    void back() override { goToTitle(shell()); }
    Vec2 centerIn(const RectF& screen) const override { return {screen.max.x - 3.6F, 2}; }

    std::shared_ptr<const Pack> _pack;
};

std::string totals(Shell& shell, const Pack& pack) {
    int taken = 0;
    int coins = 0;
    std::optional<double> seconds = 0;
    for (const Pack::Entry& entry : pack.levels) {
        const std::shared_ptr<const Level> level =
            levelOrNotice(pack.read(entry, shell.game().catalogue), shell.notifier());
        const Record* record = shell.profile().save().recordOf(entry.saveName);
        coins += level ? coinsIn(*level) : 0;
        taken += record != nullptr ? record->coins : 0;
        seconds = seconds && record != nullptr && record->seconds
                      ? std::optional(*seconds + *record->seconds)
                      : std::nullopt;
    }
    return fmt::format("{} of {} coins{}", taken, coins,
                       seconds ? "  ·  best times add up to " + raceTime(*seconds) : "");
}

} // namespace

EndingScreen::EndingScreen(Shell& shell, std::shared_ptr<const Pack> pack)
    : _shell(shell), _pack(std::move(pack)), _lines(_pack->ending.lines) {
    _lines.push_back(totals(shell, *_pack));
    shell.audio().playTune("title");
}

void EndingScreen::handle(const SDL_Event& /*event*/, const Controls::Heard& heard) {
    if (heard.command == MenuCommand::Back) {
        goToTitle(_shell);
    }
}

void EndingScreen::advance(std::chrono::nanoseconds elapsed) {
    const float seconds = std::chrono::duration<float>(elapsed).count();
    _age += seconds;
    if (_age > linePause * static_cast<float>(_lines.size()) && !_shell.isCovered()) {
        _shell.open<EndingMenu>(_pack);
    }
    _untilFirework -= _shell.settings().reducedMotion ? 0 : seconds;
    if (_untilFirework < 0) {
        _untilFirework = _random.between(0.7F, 1.6F);
        _fireworks.emit(firework, {_random.between(-12, -4), _random.between(1, 5)});
    }
    _fireworks.advance(seconds);
}

void EndingScreen::render(Renderer& renderer) {
    DrawList list;
    list.begin(RectF::around({}, fitView(endingSize, renderer.size())));
    renderer.beginFrame();
    list.add(Sprite{"ui/ending", {{}, endingSize}});
    drawGlow(list, {-7.1F, 3.8F}, 4, lampLight.faded(0.35F + 0.1F * std::sin(2 * _shell.time())));
    _fireworks.draw(list);
    list.add(Text{_pack->ending.title, {4.6F, 5.9F}, 1.6F, style::accent, Text::Align::Center});
    float place = 0;
    for (const std::string& line : _lines) {
        list.add(Text{line,
                      {4.6F, 4.4F - 0.85F * place},
                      0.52F,
                      style::ink.faded(_age - linePause * place),
                      Text::Align::Center});
        ++place;
    }
    renderer.draw(list);
}

} // namespace cogwick
