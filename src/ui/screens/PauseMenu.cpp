#include "ui/screens/PauseMenu.h"

#include "os/Host.h"
#include "ui/screens/OptionsMenu.h"
#include "ui/screens/PlayScreen.h"
#include "ui/screens/Playing.h"
#include "ui/workshop/Workshop.h"
#include "view/Keycap.h"
#include "view/Style.h"

namespace cogwick {

Menu::Page PauseMenu::page() {
    Overlay& overlay = _play.session().view().overlay;
    Page page{"Paused",
              {{"Resume", [this] { shell().closeDialog(); }},
               {"Restart level", [this] { _play.restart(); }},
               {overlay.shown ? "Hide colliders" : "Show colliders",
                [&overlay] { overlay.shown = !overlay.shown; }},
               {"Options", [this] { shell().open<OptionsMenu>(); }}},
              14,
              1.6F};
    if (const std::optional<Stage>& stage = _play.stage(); stage && stage->extraOf() == nullptr) {
        page.items.insert(page.items.begin() + 2,
                          {"Skip this level", [this, &stage] { skipStage(shell(), *stage); }});
    }
    if (Session& session = _play.session(); _play.isPlayedByHand() && session.acceptsCommands() &&
                                            session.scene().progress().checkpoint) {
        page.items.insert(page.items.begin() + 1,
                          {"Back to the checkpoint", [this, &session] {
                               session.scene().post({Command::Kind::GiveUp});
                               shell().closeDialog();
                           }});
    }
    // For someone who has pressed a key of the inspector's by accident, and doesn't know which.
    if (Session& session = _play.session();
        session.time().paused() || session.time().speed() != 1 || session.view().freeCamera) {
        page.items.insert(page.items.begin() + 1, {"Back to normal play", [this, &session] {
                                                       session.time().setPaused(false);
                                                       session.time().setSpeed(1);
                                                       session.view().freeCamera.reset();
                                                       shell().closeDialog();
                                                   }});
    }
    if (const LevelRun& run = *_play.run();
        run.isPlayedByHand() && !run.watcher && !_play.backToEditor()) {
        page.items.push_back(
            {"Remix", [this, &run] { remix(shell(), *run.def.level, run.origin.file); }});
    }
    if (_play.isPlayedByHand() || _play.backToEditor() || !os::canQuit()) {
        page.items.push_back(_play.wayOut());
    }
    if (!_play.backToEditor()) {
        offerToQuit(page);
    }
    return page;
}

bool PauseMenu::pressed(Button button) {
    if (button == Button{Device::Gamepad, SDL_CONTROLLER_BUTTON_START}) {
        back();
        return true;
    }
    return _play.viewKeyPressed(button);
}

// Someone in another window may be editing the level, and wants to see it and not a menu.
void PauseMenu::draw(DrawList& list, Renderer& renderer) {
    if (shell().hasFocus()) {
        Menu::draw(list, renderer);
    } else {
        drawBanner(list, renderer, {"Paused"}, list.view());
    }
}

void PauseMenu::drawHead(DrawList& list, Renderer& renderer, const RectF& area) {
    Vec2 center{area.center().x - 5.7F, area.max.y - 0.4F};
    for (const char* control : {"jump", "run", "dash", "fire", "grab", "rewind", "restart"}) {
        const std::string label = shell().controls().prompt(control);
        drawKeycap(list, RectF::around(center, keycapSize(renderer, list.view(), label, 0.58F)),
                   label);
        list.add(
            Text{control, center - Vec2{0, 0.6F}, 0.34F, style::faintInk, Text::Align::Center});
        center.x += 1.9F;
    }
}

} // namespace cogwick
