#include "ui/screens/EndingScreen.h"

#include "game/art/Decor.h"
#include "ui/Campaign.h"
#include "ui/screens/TitleScreen.h"
#include "ui/widgets/LevelCard.h"
#include "ui/widgets/Menu.h"
#include "view/Curtain.h"
#include "view/Style.h"

namespace cogwick {
namespace {

constexpr Vec2 endingSize{80.0F / 3, 15};
constexpr float linePause = 1.2F;    // s
constexpr float timePerWorld = 4.5F; // s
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
    const SaveGame& save = shell.profile().save();
    int coinsTaken = 0;
    int coins = 0;
    std::size_t embersTaken = 0;
    int embers = 0;
    std::optional<double> seconds = 0;
    for (const Pack::Entry& entry : std::span(pack.levels).first(pack.mainCount())) {
        const auto level =
            levelOrNotice(pack.read(entry, shell.game().catalogue), shell.notifier());
        const LevelCard card(level.get(), entry.file);
        const Record* record = save.recordOf(entry.saveName);
        const std::optional<double> best =
            record != nullptr ? record->secondsIn(card.edition) : std::nullopt;
        coins += card.coins;
        coinsTaken += record != nullptr ? std::min(record->coins, card.coins) : 0;
        embers += card.embers;
        embersTaken += save.embersOf(entry.saveName).size();
        seconds = seconds && best ? std::optional(*seconds + *best) : std::nullopt;
    }
    return fmt::format("{} of {} coins{}{}", coinsTaken, coins,
                       embers > 0 ? fmt::format("  ·  {} of {} embers", embersTaken, embers) : "",
                       seconds ? "  ·  " + raceTime(*seconds) + " in all" : "");
}

} // namespace

EndingScreen::EndingScreen(Shell& shell, std::shared_ptr<const Pack> pack)
    : _shell(shell), _pack(std::move(pack)), _land(shell, *_pack), _lines(_pack->ending.lines) {
    _lines.push_back(totals(shell, *_pack));
    shell.audio().playTune("title");
}

void EndingScreen::handle(const SDL_Event& /*event*/, const Controls::Heard& heard) {
    if (heard.command == MenuCommand::Back) {
        goToTitle(_shell);
    } else if (heard.command == MenuCommand::Confirm && _age < worldsTime()) {
        _age = timePerWorld * (std::floor(_age / timePerWorld) + 1);
    }
}

float EndingScreen::worldsTime() const {
    return timePerWorld * static_cast<float>(_pack->worlds.size());
}

void EndingScreen::advance(std::chrono::nanoseconds elapsed) {
    const float seconds = std::chrono::duration<float>(elapsed).count();
    _age += seconds;
    if (_age > worldsTime() + linePause * static_cast<float>(_lines.size()) &&
        !_shell.isCovered()) {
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
    if (_age < worldsTime()) {
        drawWorlds(list);
    } else {
        drawDawn(list, _age - worldsTime());
    }
    drawFade(list, 1 - std::abs(_age - worldsTime()));
    renderer.draw(list);
}

// Cogwick's flame crosses the land, and each world wakes behind it.
void EndingScreen::drawWorlds(DrawList& list) const {
    const RectF room = RectF::around({0, 1}, {25.6F, 10});
    const float progress = _age / timePerWorld;
    const auto now = std::min(static_cast<std::size_t>(progress), _pack->worlds.size() - 1);
    const float within = progress - static_cast<float>(now);
    list.add(Panel{list.view().grown(1), style::solidPanel});
    for (std::size_t world = 0; world < _pack->worlds.size(); ++world) {
        _land.draw(list, world, room,
                   std::clamp(2 * (progress - static_cast<float>(world)), 0.0F, 1.0F));
    }
    const Vec2 flame =
        pointIn(_land.areaOf(now, room), {within, 0.55F + 0.08F * std::sin(2 * pi * within)});
    drawGlow(list, flame, 3, lampLight.faded(0.6F));
    list.add(Sprite{"ui/flame", {flame, {1.2F, 1.2F}}});
    list.add(Text{_pack->worlds.at(now).epilogue,
                  {0, -5.6F},
                  0.68F,
                  style::ink.faded(std::min(5 * within, 10 * (1 - within))),
                  Text::Align::Center,
                  24});
}

void EndingScreen::drawDawn(DrawList& list, float age) {
    list.add(Sprite{"ui/ending", {{}, endingSize}});
    drawGlow(list, {-7.1F, 3.8F}, 4, lampLight.faded(0.35F + 0.1F * std::sin(2 * _shell.time())));
    _fireworks.draw(list);
    list.add(Text{_pack->ending.title, {4.6F, 5.9F}, 1.6F, style::accent, Text::Align::Center});
    float place = 0;
    for (const std::string& line : _lines) {
        list.add(Text{line,
                      {4.6F, 4.4F - 0.85F * place},
                      0.52F,
                      style::ink.faded(age - linePause * place),
                      Text::Align::Center});
        ++place;
    }
}

} // namespace cogwick
