#include "replay/Recorder.h"

#include "replay/PrivatePaths.h"

namespace cogwick {

namespace {

void cutAfter(Recording& recording, std::int64_t step) {
    recording.timeline.forgetAfter(step);
    recording.hashes.resize(std::min(recording.hashes.size(),
                                     static_cast<std::size_t>(step / Recording::hashInterval + 1)));
}

} // namespace

Recorder::Recorder(PlatformerGameScene& scene, Purpose purpose)
    : _scene(scene), _purpose(purpose), _ticks(scene.afterEachTick([this] { noteStep(); })) {
    constexpr std::size_t changesInAnHour = 32'768;
    timeline().inputs.reserve(changesInAnHour);
    if (purpose == Purpose::File) {
        _recording.level =
            anonymousLevel(scene.level(), scene.catalogue().schemas(), _recording.images);
        _recording.hashes.push_back(scene.stateHash());
    }
}

bool Recorder::isAsBefore(std::int64_t step) {
    std::vector<Command> commands;
    timeline().commandsFor(step, commands);
    return _scene.input() == timeline().inputFor(step) && _scene.commands() == commands;
}

void Recorder::noteStep() {
    const std::int64_t step = _scene.stepCount();
    if (step <= _length && isAsBefore(step)) {
        return;
    }
    forgetAfter(step - 1);
    _length = step;
    if (_scene.input() != timeline().inputFor(step)) {
        timeline().inputs.push_back({step, _scene.input()});
    }
    for (const Command& command : _scene.commands()) {
        timeline().commands.emplace(step, command);
    }
    if (_purpose == Purpose::File && step % Recording::hashInterval == 0) {
        _recording.hashes.push_back(_scene.stateHash());
    }
}

void Recorder::forgetAfter(std::int64_t step) {
    cutAfter(_recording, step);
    _length = step;
    _isSealed = false;
}

void Recorder::seal() {
    if (_purpose == Purpose::File && _scene.stepCount() == _length) {
        _recording.steps = _length;
        _recording.finalHash = _scene.stateHash();
        _isSealed = true;
    }
}

Recording Recorder::recording() {
    seal();
    return _isSealed ? _recording : recordingUpTo(_length);
}

Recording Recorder::recordingUpTo(std::int64_t step) const {
    Recording part = _recording;
    part.steps = step - step % Recording::hashInterval;
    cutAfter(part, part.steps);
    part.finalHash = part.hashes.back();
    return part;
}

} // namespace cogwick
