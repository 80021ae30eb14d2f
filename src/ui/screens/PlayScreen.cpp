#include "ui/screens/PlayScreen.h"

#include "cogwick/game/Player.h"
#include "game/scene/Prizes.h"
#include "ui/Campaign.h"
#include "ui/screens/PauseMenu.h"
#include "ui/screens/TitleScreen.h"
#include "ui/workshop/Workshop.h"
#include "view/LevelMusic.h"

#include <algorithm>
#include <utility>

namespace cogwick {

using namespace std::chrono_literals;

namespace {

constexpr auto celebration = 1500ms; // before the results
constexpr auto pauseButtonTime = 2s; // after the mouse has moved

std::optional<Stage> stageOf(const LevelOrigin& origin,
                             const std::shared_ptr<const Pack>& campaign) {
    const std::optional<std::size_t> index = campaign->stageOf(origin.file);
    return index ? Stage{campaign, *index} : origin.stage;
}

} // namespace

PlayScreen::PlayScreen(Shell& shell, SessionDef def, LevelOrigin origin)
    : PlayScreen(shell, std::make_shared<LevelRun>(std::move(def), std::move(origin),
                                                   shell.game().catalogue)) {}

PlayScreen::PlayScreen(Shell& shell, std::shared_ptr<LevelRun> run)
    : _shell(shell), _run(std::move(run)),
      _stage(isPlayedByHand() ? stageOf(_run->origin, shell.campaign()) : std::nullopt),
      _tool(shell.def().makeInspector()), _sounds(shell.audio()) {
    if (_run->session) {
        attachToSession();
    } else {
        start();
    }
}

bool PlayScreen::isOwnLevel() const {
    return isPlayedByHand() && _shell.library().holds(_run->origin.file);
}

std::string PlayScreen::saveName() const {
    return _stage ? _stage->level().saveName : isOwnLevel() ? saveNameOf(*_run->def.level) : "";
}

Menu::Item PlayScreen::wayOut() {
    if (backToEditor()) {
        return {"Back to the editor", backToEditor()};
    }
    if (_stage) {
        return {"Levels", [this] { goToLevelSelect(_shell, *_stage); }};
    }
    if (isOwnLevel()) {
        return {"My levels", [this] { goToMyLevels(_shell, _run->origin.file); }};
    }
    return {"Title screen", [this] { goToTitle(_shell); }};
}

void PlayScreen::start() {
    const Overlay overlay = _run->session ? session().view().overlay : Overlay{};
    // The session may outlive this screen, so it is given nothing that refers to it.
    _run->session =
        std::make_unique<Session>(_run->def, _shell.game().catalogue, _shell.controls().source());
    GameView& view = session().view();
    view.overlay = overlay;
    view.keyLabels = [&shell = _shell](std::string_view control) {
        return shell.controls().prompt(control);
    };
    const Record* best = _shell.profile().save().recordOf(saveName());
    const TimedRun* fastest =
        best != nullptr ? best->fastestUpTo(_run->def.level->scene.integer("edition")) : nullptr;
    _run->rival = fastest != nullptr ? fastest->ghost : Ghost{};
    view.hud().embersFoundBefore = _shell.profile().save().embersOf(saveName());
    _run->results.reset();
    _run->ownExtraDashes = session().scene().player().tuning().extraDashes;
    _run->hasHadExtraDashes = false;
    attachToSession();
}

void PlayScreen::attachToSession() {
    _events = session().scene().gameEvents().subscribe([this](const GameEvent& event) {
        _sounds.hear(event, session().view().worldView(_shell.display().renderer().size()));
    });
    _embersKept = 0;
    _isTimed = !saveName().empty();
    _tool->attach(session());
    playMusicOf(*_run->def.level, _shell.audio());
}

void PlayScreen::restart() {
    _shell.behindCurtain([this] { start(); });
}

void PlayScreen::reload(std::shared_ptr<const Level> level) {
    const PlatformerGameScene& old = session().scene();
    const std::optional<Progress::Checkpoint> lamp = old.progress().checkpoint;
    const std::optional<Vec2> via =
        lamp ? std::optional(lamp->feet + Vec2{0, Player::size.y / 2}) : std::nullopt;
    const std::optional<Vec2> place = old.progress().finished() ? std::nullopt
                                      : old.player().isDead()   ? via
                                                                : old.player().position();
    const std::optional<FreeCamera> camera = session().view().freeCamera;
    const bool paused = session().time().paused();
    _run->def.level = std::move(level);
    start();
    if (place) {
        session().placePlayer(*place, via);
    }
    session().view().freeCamera = camera;
    session().time().setPaused(paused);
}

void PlayScreen::edit() {
    if (backToEditor()) {
        backToEditor()();
    } else if (_run->watcher) {
        _shell.atOnce([&shell = _shell, file = _run->origin.file,
                       place = session().scene().player().position(),
                       isShown = !_run->watcher->errors().empty()] {
            try {
                shell.def().showEditor(shell, file, place);
            } catch (const FileError& error) {
                if (!isShown) {
                    shell.notifier()(error.what());
                }
            }
        });
    } else if (isPlayedByHand()) {
        _shell.tell("To edit this level, choose Remix in the pause menu.");
    }
}

void PlayScreen::pause() {
    if (!_shell.isCovered() && !_run->results) {
        _shell.open<PauseMenu>(*this);
    }
}

void PlayScreen::advance(std::chrono::nanoseconds elapsed) {
    _sounds.advance(std::chrono::duration<float>(elapsed).count());
    if (_sincePointerMoved < pauseButtonTime) {
        _shell.stir(); // Until it has gone again.
    }
    _sincePointerMoved += elapsed;
    if (_run->watcher && _shell.isStaying() && _run->watcher->hasChanged(elapsed)) {
        _shell.stir();
        if (const std::shared_ptr<const Level> level = _run->watcher->read()) {
            _shell.atOnce([this, level] { reload(level); });
        }
    }
    if (!_shell.hasFocus() && isPlayedByHand() && !session().time().paused()) {
        pause();
    }
    if (!isHeldByMenu()) {
        play(elapsed);
    }
    if (session().isSettled() && (!session().scene().progress().finished() || _run->def.replay)) {
        _run->results.reset(); // A rewind may have taken it back.
    } else if (session().isSettled() && !_run->results) {
        // It saves now, and not when the results are shown, in case the player quits in between.
        _run->results = scoreRun(session(), saveName(), _shell.profile());
    }
    _sinceGoal = _run->results && session().isSettled() && !session().time().paused()
                     ? _sinceGoal + elapsed
                     : 0s;
    if (_sinceGoal > celebration && isPlayedByHand() && !_shell.isCovered()) {
        _shell.open<ResultsMenu>(*_run->results, *this);
    }
    if (session().scriptHasEnded()) {
        _shell.quit();
    }
    autosave(elapsed);
}

void PlayScreen::play(std::chrono::nanoseconds elapsed) {
    const bool rewinds = _shell.controls().isRewinding();
    if (rewinds && !_run->def.replay && session().isSettled()) {
        _shell.audio().play({"rewind"});
    }
    if (_tool->isOpen()) {
        session().noteHelp("the inspector");
    }
    if (isPlayedByHand()) {
        applyAssists();
        elapsed = std::chrono::round<std::chrono::nanoseconds>(elapsed *
                                                               double{_shell.settings().gameSpeed});
    }
    session().advance(elapsed, rewinds);
    _shell.controls().noteHands(session().scene().player().heldObject() != ObjectId::None,
                                std::chrono::duration<float>(elapsed).count());
    keepEmbers();
}

// At once, so that one is kept even if the level is left unfinished.
void PlayScreen::keepEmbers() {
    const PlatformerGameScene& scene = session().scene();
    const std::size_t count = scene.progress().embers.size();
    if (count > std::exchange(_embersKept, count) && _isTimed) {
        _shell.profile().addProgress(
            {.embers = {{saveName(), embersTaken(scene.level(), scene.progress())}}});
        session().view().hud().embersFoundBefore = _shell.profile().save().embersOf(saveName());
    }
}

// As a command, so that recordings and rewinds repeat it.
void PlayScreen::applyAssists() {
    const Settings& settings = _shell.settings();
    PlatformerGameScene& scene = session().scene();
    if (settings.invulnerable || settings.gameSpeed != 1 || settings.extraDashes > 0) {
        session().noteHelp("an assist");
    }
    if (!session().acceptsCommands() || session().time().paused()) {
        return;
    }
    if (settings.invulnerable != scene.progress().invulnerable) {
        scene.post({.kind = Command::Kind::SetInvulnerable,
                    .number = settings.invulnerable ? 1.0F : 0.0F});
    }
    // Until the assist is used, the inspector's edits hold.
    _run->hasHadExtraDashes = _run->hasHadExtraDashes || settings.extraDashes > 0;
    const float wanted = std::max(_run->ownExtraDashes, static_cast<float>(settings.extraDashes));
    if (_run->hasHadExtraDashes && scene.player().tuning().extraDashes != wanted) {
        scene.post({.kind = Command::Kind::SetTuning, .number = wanted, .text = "extraDashes"});
    }
}

// A recording matters most when the game crashes.
void PlayScreen::autosave(std::chrono::nanoseconds elapsed) {
    constexpr auto interval = 5s;
    _sinceSave += elapsed;
    if (_sinceSave > interval && session().isSettled() && !session().scene().stoppedAfter()) {
        _sinceSave = 0s;
        try {
            session().saveRecording();
        } catch (const FileError& error) {
            _shell.notifier()(error.what());
        }
    }
}

bool PlayScreen::isStill() const {
    return isHeldByMenu() || (_run->session->time().paused() && _run->session->isSettled());
}

void PlayScreen::render(Renderer& renderer) {
    GameView& view = session().view();
    view.motion = _shell.settings().reducedMotion ? Motion::Reduced : Motion::Full;
    view.ghost = _shell.settings().ghost ? &_run->rival : nullptr;
    const bool isByTouch = _shell.controls().device() == Device::Touch && !_shell.isCovered();
    view.showsPauseButton =
        isByTouch || (_sincePointerMoved < pauseButtonTime && !_shell.isCovered());
    view.hud().whyUntimed = _isTimed ? session().help() : "";
    if (!_tool->isOpen() && isPlayedByHand()) { // The view slides aside for the results.
        const float slid = std::min(std::chrono::duration<float>(_sinceGoal) / celebration, 1.0F);
        view.covered.right = slid * slid * (3 - 2 * slid) * ResultsMenu::width /
                             screenView(renderer.size()).size().x;
    }
    session().render(renderer, isHeldByMenu());
    if (_run->watcher && !_run->watcher->errors().empty()) {
        DrawList list;
        list.begin(screenView(renderer.size()));
        drawWarning(list, renderer,
                    "That save can't be played, so the last good one goes on.\n" +
                        _run->watcher->errors(),
                    Text::Align::Left);
        renderer.draw(list);
    }
    if (isByTouch && isPlayedByHand()) {
        _touchList.begin(screenView(renderer.size()));
        _shell.controls().touchPad().draw(_touchList);
        renderer.draw(_touchList);
    }
    _tool->render(_shell.toolScale());
}

} // namespace cogwick
