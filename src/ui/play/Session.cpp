#include "ui/play/Session.h"

#include "cogwick/game/Player.h"
#include "game/queries/Clearance.h"
#include "game/scene/Timing.h"
#include "io/TextFile.h"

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
    : _scene(def.level, catalogue), _script(def.script), _recordTo(def.recordTo) {
    if (def.replay) {
        _replayer.emplace(_scene, *def.replay);
    } else {
        _scene.setInputSource(_script ? &*_script : &keyboard);
        _recorder.emplace(_scene, _recordTo ? Recorder::Purpose::File : Recorder::Purpose::Rewind);
        _rewinder.emplace(_scene, *_recorder);
    }
    if (_script) {
        _scriptEnd.emplace(_scene, _script->length());
    }
    _ghost.places.reserve(Ghost::longest);
    _ticks = _scene.afterEachTick([this] {
        const auto isEdit = [](const Command& command) {
            return command.kind != Command::Kind::GiveUp;
        };
        if (std::ranges::any_of(_scene.commands(), isEdit) || _time->paused() ||
            _time->speed() != 1) {
            noteHelp("the inspector's tools");
        }
        if (_scene.stepCount() <= _scene.progress().finishStep.value_or(INT64_MAX)) {
            _ghost.note(secondsAt(_scene, _scene.stepCount()), _scene.player().position());
        }
    });
    _time.emplace(_scene);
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

bool Session::isSettled() const {
    return _rewinder ? _rewinder->state() == Rewinder::State::Playing : !_replayer->target();
}

void Session::advance(std::chrono::nanoseconds elapsed, bool goBack) {
    if (goBack || !isSettled()) {
        _scene.finishTick(); // Only whole ticks can be gone back over.
    }
    if (_rewinder && goBack) {
        _help = _help.empty() ? "rewind" : _help; // Even after the goal, which it may undo.
        _rewinder->goBack(
            std::chrono::round<std::chrono::nanoseconds>(elapsed * double{_time->speed()}));
        _view.showInstead(&_rewinder->shown());
    } else if (!isSettled()) {
        catchUp();
    } else if (!scriptHasEnded() && !(_replayer && _replayer->atEnd())) {
        elapsed = _time->advance(elapsed);
    }
    _view.advance(std::chrono::duration<float>(elapsed).count());
}

// A frame's worth at a time, so that the window goes on answering however long it takes.
void Session::catchUp() {
    constexpr auto slice = 14ms;
    const auto deadline = std::chrono::steady_clock::now() + slice;
    if (_rewinder && _rewinder->state() == Rewinder::State::GoingBack) {
        _rewinder->resume();
    }
    do {
        if (_rewinder) {
            _rewinder->catchUp();
        } else {
            _replayer->catchUp();
        }
    } while (!isSettled() && std::chrono::steady_clock::now() < deadline);
    if (isSettled()) {
        _view.showInstead(nullptr);
    }
}

void Session::saveRecording() {
    if (!_recordTo) {
        return;
    }
    _scene.finishTick();
    // The scene can't vouch for the step that a rewind shows until it has caught up.
    const Recording recording = isSettled()
                                    ? _recorder->recording()
                                    : _recorder->recordingUpTo(_rewinder->shown().status().step);
    writeFileSafely(*_recordTo, toText(recording, *_recordTo));
}

Banner Session::banner() const {
    const auto keyFor = [this](std::string_view tool) -> std::string {
        const std::string label = _view.keyLabels(tool); // A lone dot would be lost in the line.
        return label == "." ? "period" : label == "," ? "comma" : label;
    };
    if (_rewinder && _rewinder->state() == Rewinder::State::GoingBack) {
        const std::chrono::duration<float> left = _rewinder->reach();
        return {fmt::format("Rewinding  ·  {:.0f} s left", left.count()),
                left / Rewinder::longestHistory};
    }
    if (!isSettled()) {
        return {"Catching up", _rewinder
                                   ? _rewinder->progress()
                                   : static_cast<float>(_scene.stepCount()) /
                                         static_cast<float>(_replayer->target().value_or(0) + 1)};
    }
    if (const std::optional<TickPhase> phase = _scene.stoppedAfter()) {
        return {std::string(describe(*phase))};
    }
    if (_time->paused()) {
        return {fmt::format("Paused after step {}  ·  {} plays  ·  {} steps  ·  {} steps a phase",
                            _scene.stepCount(), keyFor("pause"), keyFor("step"), keyFor("phase"))};
    }
    if (_replayer) {
        const std::int64_t steps = _replayer->recording().steps;
        const std::string state = _replayer->divergence().empty()
                                      ? keyFor("pause") + " pauses  ·  left and right seek"
                                      : _replayer->divergence();
        return {fmt::format("Replay, step {} of {}  ·  {}", _scene.stepCount(), steps, state),
                static_cast<float>(_scene.stepCount()) /
                    static_cast<float>(std::max<std::int64_t>(steps, 1))};
    }
    return {_time->speed() == 1 ? "" : fmt::format("Speed × {:.2g}", _time->speed())};
}

void Session::render(Renderer& renderer, bool still) {
    _view.render(renderer, still || _time->paused(), banner());
}

} // namespace cogwick
