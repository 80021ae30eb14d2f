#include "ui/screens/TitleScreen.h"

#include "ui/Campaign.h"
#include "ui/screens/LabScreen.h"
#include "ui/screens/LevelSelect.h"
#include "ui/screens/OptionsMenu.h"
#include "ui/screens/PlayScreen.h"
#include "view/Curtain.h"

namespace cogwick {
namespace {

constexpr float column = 5.4F;    // of the logo and the menu, from the left
constexpr float demoPause = 1.5F; // s at the goal
constexpr float demoFade = 0.4F;  // s

class TitleMenu : public Menu {
public:
    using Menu::Menu;

    Page page() override {
        const SaveGame& save = shell().profile().save();
        const Campaign& campaign = shell().campaign();
        const std::optional<std::size_t> next = campaign.firstUnfinished(save);
        Page page{.width = 6.4F};
        if (next) {
            page.items.push_back(
                {save.finished.empty() ? "Start" : "Continue",
                 [this, &campaign, next] { playShipped(shell(), campaign.levels.at(*next)); }});
        }
        if (!campaign.levels.empty()) {
            page.items.push_back(
                {"Levels", [this, next] { shell().open<LevelSelect>(next.value_or(0)); }});
        }
        if (!campaign.playground.empty()) {
            page.items.push_back(
                {"Playground", [this, &campaign] { playShipped(shell(), campaign.playground); }});
        }
        page.items.insert(page.items.end(), {{"Collision lab",
                                              [&shell = shell()] {
                                                  shell.behindCurtain([&shell] {
                                                      shell.show<LabScreen>(LabScreen::usualBalls,
                                                                            lab::Algorithm::Brute);
                                                  });
                                              }},
                                             {"Options", [this] { shell().open<OptionsMenu>(); }}});
        offerToQuit(page);
        return page;
    }

    void draw(DrawList& list, Renderer& renderer) override {
        const Vec2 logo{column,
                        list.view().center().y + 4.3F + 0.08F * std::sin(1.5F * shell().time())};
        if (_hasLogo) {
            list.add(Sprite{"ui/logo", {logo, {9.9F, 3.3F}}});
        } else {
            const RectF board = RectF::around(logo, {9.4F, 3});
            drawFrame(list, board);
            list.add(Text{shell().game().name, logo, 1, style::accent, Text::Align::Center, 8.8F});
        }
        Menu::draw(list, renderer);
    }

private:
    void back() override {}
    Vec2 centerIn(const RectF& screen) const override {
        return {column, screen.center().y - 2.45F};
    }

    /// Cogwick's logo is no use to a game of another name.
    bool _hasLogo = shell().game().name == "Cogwick" ||
                    shell().game().data.isOwn(DataFolders::picturePath("ui/logo"));
};

} // namespace

TitleScreen::TitleScreen(Shell& shell) : _shell(shell) {
    shell.audio().playTune("title");
    shell.open<TitleMenu>();
    if (shell.campaign().levels.empty()) {
        return;
    }
    const std::size_t next = shell.campaign().firstUnfinished(shell.profile().save()).value_or(0);
    startDemo(next > 0 ? next - 1 : 0);
    if (_demo) {
        _demo->sinceStart = demoFade;
    }
}

void TitleScreen::startDemo(std::size_t stage) {
    _stage = stage;
    const std::shared_ptr<const Level> level =
        readShippedLevel(_shell.game(), _shell.campaign().levels.at(stage), _shell.notifier());
    _demo = level ? std::make_unique<Demo>(level, _shell.game().catalogue) : nullptr;
    if (_demo) {
        if (level->route) { // With none, the level is only a backdrop.
            _demo->scene.setInputSource(&_demo->driver.emplace(_demo->scene));
        }
        _demo->view.isBackground = true;
        _demo->view.covered.left = 0.35F;
    }
}

void TitleScreen::advance(std::chrono::nanoseconds elapsed) {
    if (!_demo) {
        return;
    }
    const float seconds = std::chrono::duration<float>(elapsed).count();
    _demo->sinceStart += seconds;
    _demo->sinceEnd += _demo->driver && _demo->driver->hasEnded() ? seconds : 0;
    if (!_shell.settings().reducedMotion) {
        _demo->scene.updateWorld(elapsed);
        _demo->view.advance(seconds);
    }
    if (_demo->sinceEnd > demoPause + demoFade) {
        // Only levels that the player has finished, so that it gives no puzzle away.
        const std::vector<std::string>& levels = _shell.campaign().levels;
        const std::size_t next = (_stage + 1) % levels.size();
        startDemo(_shell.profile().save().finished.contains(levels[next]) ? next : 0);
    }
}

void TitleScreen::render(Renderer& renderer) {
    DrawList list;
    list.begin(screenView(renderer.size()));
    if (_demo) {
        _demo->view.render(renderer, false);
    } else {
        renderer.beginFrame();
    }
    drawFade(list, _demo ? std::max(1 - _demo->sinceStart / demoFade,
                                    (_demo->sinceEnd - demoPause) / demoFade)
                         : 1);
    renderer.draw(list);
}

void goToTitle(Shell& shell) {
    shell.behindCurtain([&shell] { shell.show<TitleScreen>(); });
}

void goToLevelSelect(Shell& shell, std::size_t stage) {
    shell.behindCurtain([&shell, stage] {
        shell.show<TitleScreen>();
        shell.open<LevelSelect>(stage);
    });
}

} // namespace cogwick
