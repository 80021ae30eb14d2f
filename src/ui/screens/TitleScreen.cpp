#include "ui/screens/TitleScreen.h"

#include "game/scene/Flaws.h"
#include "share/Link.h"
#include "ui/Campaign.h"
#include "ui/screens/LabScreen.h"
#include "ui/screens/LevelSelect.h"
#include "ui/screens/OptionsMenu.h"
#include "ui/screens/Playing.h"
#include "ui/workshop/MyLevels.h"
#include "ui/workshop/PackShelf.h"
#include "ui/workshop/Workshop.h"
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
        const std::shared_ptr<const Pack>& campaign = shell().campaign();
        const std::optional<Stage> next = firstUnfinished(campaign, save);
        Page page{.width = 6.4F, .rowHeight = 0.9F};
        if (next) {
            page.items.push_back({next->index == 0 ? "Start" : "Continue",
                                  [this, next] { playStage(shell(), *next); }});
        }
        if (!campaign->levels.empty()) {
            page.items.push_back({"Levels", [this, stage = next.value_or(Stage{campaign})] {
                                      openLevelsOf(shell(), stage);
                                  }});
        }
        page.items.insert(page.items.end(), {{"Editor", [this] { editNewLevel(shell()); }},
                                             {"My levels", [this] { shell().open<MyLevels>(); }},
                                             {"Packs", [this] { shell().open<PackShelf>(); }}});
        if (campaign->playground) {
            page.items.push_back(
                {"Playground", [this, campaign] { playPlayground(shell(), *campaign); }});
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
                        list.view().center().y + 4.6F + 0.08F * std::sin(1.5F * shell().time())};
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
    Vec2 centerIn(const RectF& screen) const override { return {column, screen.center().y - 2.3F}; }

    /// Cogwick's logo is no use to a game of another name.
    bool _hasLogo = shell().game().name == "Cogwick" ||
                    shell().game().data.isOwn(DataFolders::picturePath("ui/logo"));
};

} // namespace

TitleScreen::TitleScreen(Shell& shell) : _shell(shell) {
    shell.audio().playTune("title");
    shell.open<TitleMenu>();
    if (shell.campaign()->levels.empty()) {
        return;
    }
    const std::size_t next =
        firstUnfinished(shell.campaign(), shell.profile().save()).value_or(Stage{}).index;
    const bool hasSeenLast = next > 0 && shell.profile().save().finished.contains(
                                             shell.campaign()->levels.at(next - 1).saveName);
    startDemo(hasSeenLast ? next - 1 : 0);
    if (_demo) {
        _demo->sinceStart = demoFade;
    }
}

void TitleScreen::startDemo(std::size_t stage) {
    _stage = stage;
    const std::shared_ptr<const Level> level = levelOrNotice(
        _shell.campaign()->read(_shell.campaign()->levels.at(stage), _shell.game().catalogue),
        _shell.notifier());
    _demo = level ? std::make_unique<Demo>(level, _shell.game().catalogue) : nullptr;
    if (_demo) {
        if (level->route) { // With none, the level is only a backdrop.
            _demo->scene.setInputSource(&_demo->driver.emplace(_demo->scene));
        }
        _demo->view.isBackground = true;
        _demo->view.covered.left = 0.35F;
    }
}

bool TitleScreen::intercept(const SDL_Event& event) {
    if (event.type != SDL_KEYDOWN || event.key.keysym.sym != SDLK_v ||
        (event.key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) == 0) {
        return false;
    }
    const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
    return text && isLevelLink(text.get()) && takeDrop(text.get());
}

bool TitleScreen::takeDrop(const std::string& dropped) {
    const Catalogue& catalogue = _shell.game().catalogue;
    if (isLevelLink(dropped)) {
        playLevel(_shell, readLevelLink(dropped, catalogue), {});
    } else if (const auto level =
                   levelOrNotice(readPlayableLevel(dropped, catalogue), _shell.notifier())) {
        goToMyLevels(_shell, _shell.library().add(*level, titleOf(level.get(), dropped)));
    }
    return true;
}

void TitleScreen::packArrived(const std::shared_ptr<const Pack>& pack) {
    goToLevelSelect(_shell, firstUnfinished(pack, _shell.profile().save()).value_or(Stage{pack}));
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
        const std::vector<Pack::Entry>& levels = _shell.campaign()->levels;
        const std::size_t next = (_stage + 1) % levels.size();
        startDemo(_shell.profile().save().finished.contains(levels[next].saveName) ? next : 0);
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

void goToLevelSelect(Shell& shell, const Stage& stage) {
    shell.behindCurtain([&shell, stage] {
        shell.show<TitleScreen>();
        openLevelsOf(shell, stage);
    });
}

} // namespace cogwick
