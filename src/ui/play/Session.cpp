#include "ui/play/Session.h"

#include "cogwick/game/Player.h"
#include "game/queries/Clearance.h"
#include "game/scene/DragSpring.h"
#include "game/scene/Timing.h"
#include "io/TextFile.h"

#include <utility>

namespace cogwick {

using namespace std::chrono_literals;

namespace {

std::optional<Vec2> roomAtOrAbove(Vec2 place, const PlatformerGameScene& scene) {
    constexpr int mostTries = 200;
    constexpr float rise = 0.2F;     // m
    constexpr float squeeze = 0.24F; // m that it may overlap, as it does on a slope
    for (int i = 0; i < mostTries && place.y > scene.level().bounds.min.y; ++i, place.y += rise) {
        if (fitsAt(scene, scene.player(), place, isSolid, squeeze)) {
            return place;
        }
    }
    return std::nullopt;
}

} // namespace

Session::Session(const SessionDef& def, const Catalogue& catalogue, InputSource& keyboard)
    : _scene(def.level, catalogue, def.threads), _script(def.script), _recordTo(def.recordTo),
      _liveInput(_script ? *_script : keyboard),
      _history(def.replay ? History(_scene, *def.replay)
                          : History(_scene, _recordTo ? Recorder::Purpose::File
                                                      : Recorder::Purpose::Rewind)) {
    if (!isReplay()) {
        _scene.setInputSource(&_liveInput);
    }
    if (_script) {
        _scriptEnd.emplace(_scene, _script->length());
    }
    _ghost.places.reserve(Ghost::longest);
    _ticks = _scene.afterEachTick([this] { noteTick(); });
    _steps = _history.afterEachStep([this] { _view.extendTrail(); });
    _time.emplace(_scene);
}

void Session::noteTick() {
    const auto isEdit = [](const Command& command) {
        return command.kind != Command::Kind::GiveUp;
    };
    if (std::ranges::any_of(_scene.commands(), isEdit) || _time->paused() || _time->speed() != 1) {
        noteHelp("the inspector's tools");
    }
    if (_scene.stepCount() <= _scene.progress().finishStep.value_or(INT64_MAX)) {
        _ghost.note(secondsAt(_scene, _scene.stepCount()), _scene.player().position());
    }
    if (_isWatching && _scene.stepCount() == _history.length()) {
        _time->setPaused(true);
    }
}

void Session::noteHelp(std::string_view help) {
    if (_help.empty() && !_scene.progress().finished()) {
        _help = help;
    }
}

void Session::placePlayer(Vec2 position, std::optional<Vec2> via) {
    const auto teleport = [this](Vec2 place) {
        _scene.post({Command::Kind::Teleport, _scene.player().id(), place});
        _scene.post({Command::Kind::SetVelocity, _scene.player().id()});
        _scene.updateWorld(_scene.stepDuration());
    };
    for (const std::optional<Vec2> place : {via, std::optional(position)}) {
        if (const std::optional<Vec2> free = place ? roomAtOrAbove(*place, _scene) : std::nullopt) {
            teleport(*free);
        }
    }
    _view.cutToPlayer();
}

void Session::seek(std::int64_t step) {
    _help = _help.empty() ? "the timeline" : _help; // Even after the goal, which it may undo.
    _history.seek(step);
    _glideLeft = 1s;
    _hasGoneBack = true;
}

void Session::watch() {
    _scene.dropCommands();
    _isWatching = _history.cursor() < _history.length();
    _time->setPaused(!_isWatching);
}

// In the past, stepping and watching repeat what was played. Playing takes the keys again.
void Session::chooseInput() {
    _isWatching = _isWatching && !_time->paused();
    const bool follows = _history.isInThePast() && (_isWatching || _time->paused());
    if (!isReplay() && std::exchange(_followsHistory, follows) != follows) {
        _scene.setInputSource(follows ? &_history.timeline() : &_liveInput);
    }
    // It may have come back to the middle of a drag, which no mouse will end.
    if (!follows && std::exchange(_hasGoneBack, false) && !isReplay()) {
        if (const RigidObject* held = _scene.dragSpring().held()) {
            _scene.post({Command::Kind::Drag, held->id()});
        }
    }
}

void Session::advance(std::chrono::nanoseconds elapsed, bool goBack) {
    prepareToGoBack(elapsed);
    if (_glideLeft > 0s && _time->paused()) {
        _glideLeft -= elapsed;
        _view.followPlayer(std::chrono::duration<float>(elapsed).count());
    }
    if (goBack && !isReplay()) {
        _help = _help.empty() ? "rewind" : _help; // Even after the goal, which it may undo.
        _isWatching = false;
        _hasGoneBack = true;
        _history.rewind(
            std::chrono::round<std::chrono::nanoseconds>(elapsed * double{_time->speed()}));
        _view.showInstead(&_history.rewinder().shown());
    } else if (!isSettled()) {
        catchUp();
        elapsed = {};
    } else if (!scriptHasEnded() && (!isReplay() || _history.isInThePast())) {
        chooseInput();
        elapsed = _time->advance(elapsed);
    }
    _view.advance(std::chrono::duration<float>(elapsed).count());
}

// A frame's worth at a time, so that the window goes on answering however long it takes.
void Session::catchUp() {
    constexpr auto slice = 14ms;
    const auto deadline = std::chrono::steady_clock::now() + slice;
    do {
        _history.catchUp();
    } while (!isSettled() && std::chrono::steady_clock::now() < deadline);
    _view.showInstead(isSettled() ? nullptr : _history.rewinder().pictureAt(_history.cursor()));
}

// A rewind simulates nothing else, so it has more time to spare. Making pictures leaves less.
void Session::prepareToGoBack(std::chrono::nanoseconds frame) {
    const int shares = _history.rewinder().isGoingBack() ? 2 : _isMakingPictures ? 16 : 6;
    const auto deadline =
        std::chrono::steady_clock::now() + std::min<std::chrono::nanoseconds>(frame, 17ms) / shares;
    for (bool hasWork = !_isBeingDebugged;
         hasWork && std::chrono::steady_clock::now() < deadline;) {
        hasWork = _history.prepareToGoBack();
    }
}

void Session::saveRecording() {
    Recorder* recorder = _history.recorder();
    if (!_recordTo || recorder == nullptr) {
        return;
    }
    _scene.finishTick();
    // The scene can't vouch for the step that a rewind shows until it has caught up.
    const Recording recording = _history.rewinder().isGoingBack()
                                    ? recorder->recordingUpTo(_history.cursor())
                                    : recorder->recording();
    writeFileSafely(*_recordTo, toText(recording));
}

Banner Session::banner() const {
    const auto keyFor = [this](std::string_view tool) -> std::string {
        const std::string label = _view.keyLabels(tool); // A lone dot would be lost in the line.
        return label == "." ? "period" : label == "," ? "comma" : label;
    };
    if (_history.rewinder().isGoingBack()) {
        const std::chrono::duration<float> left = _history.rewinder().reach();
        return {fmt::format("Rewinding  ·  {:.0f} s left", left.count()),
                left / Rewinder::longestHistory};
    }
    if (!isSettled()) {
        return {"Catching up", _history.progress()};
    }
    if (const std::optional<TickPhase> phase = _scene.stoppedAfter()) {
        return {std::string(describe(*phase))};
    }
    if (_time->paused() && _history.isInThePast() && !isReplay()) {
        return {
            fmt::format("Back at step {} of {}  ·  {} plays on from here  ·  {} steps as it was",
                        _scene.stepCount(), _history.length(), keyFor("pause"), keyFor("step"))};
    }
    if (_time->paused()) {
        return {fmt::format("Paused after step {}  ·  {} plays  ·  {} steps  ·  {} steps a phase",
                            _scene.stepCount(), keyFor("pause"), keyFor("step"), keyFor("phase"))};
    }
    if (_isWatching && !isReplay()) {
        return {fmt::format("Watching what was played  ·  {} pauses", keyFor("pause"))};
    }
    if (const Replayer* replayer = _history.replayer()) {
        const std::int64_t steps = _history.length();
        const std::string state = replayer->divergence().empty()
                                      ? keyFor("pause") + " pauses  ·  left and right seek"
                                      : replayer->divergence();
        return {fmt::format("Replay, step {} of {}  ·  {}", _scene.stepCount(), steps, state),
                static_cast<float>(_scene.stepCount()) /
                    static_cast<float>(std::max<std::int64_t>(steps, 1))};
    }
    return {_time->speed() == 1 ? "" : fmt::format("Speed × {:.2g}", _time->speed())};
}

void Session::render(Renderer& renderer, bool still) {
    _view.render(renderer, still || _time->paused(), banner());
    _isMakingPictures = !renderer.allowance().isLeft();
}

} // namespace cogwick
