#include "replay/RewindHistory.h"

#include "cogwick/game/Player.h"
#include "game/art/Glimmer.h"
#include "game/wiring/WireArt.h"

namespace cogwick {

PlayStatus PlayStatus::of(const PlatformerGameScene& scene, float fraction) {
    const Player& player = scene.player();
    const Progress& progress = scene.progress();
    return {scene.stepCount(),
            player.drawnRect(fraction).center,
            player.velocity(),
            player.facing(),
            player.onGround() || player.stance() == Player::Stance::Climbing ||
                player.stance() == Player::Stance::Swimming,
            progress.coins.size(),
            progress.deaths,
            progress.finishStep};
}

void RewindFrame::draw(DrawList& list, const PlatformerGameScene& scene) const {
    const bool dark = isDark(scene.level());
    std::size_t next = _firstCommand;
    const auto drawUpTo = [&](std::size_t end) {
        for (; next < std::min(end, _endCommand); ++next) {
            list.add(_store->_commands[next]);
        }
    };
    for (std::size_t i = _firstStill; i < _endStill; ++i) {
        const RewindHistory::Still& still = _store->_stills[i];
        drawUpTo(_firstCommand + still.drawnBefore);
        if (const RenderableObject* object = scene.find(still.id)) {
            drawWithGlimmer(list, *object, still.pose, still.frozen, dark);
        }
    }
    drawUpTo(_endCommand);
}

RewindHistory::RewindHistory()
    : _frames(4096), _commands((std::size_t{24} << 20U) / sizeof(DrawList::Command)),
      _stills((std::size_t{5} << 20U) / sizeof(Still)) {}

void RewindHistory::add(const PlatformerGameScene& scene) {
    constexpr float viewsAcross = 2.4F; // Enough for the camera's lead in a very wide window.
    RewindFrame frame;
    frame._status = PlayStatus::of(scene, 1);
    frame._store = this;
    _list.begin(
        RectF::around(frame._status.position, scene.level().scene.pair("view") * viewsAcross));
    _newStills.clear();
    const bool dark = isDark(scene.level());
    forEachLayered(
        scene.visibleInPlace(_list.view()), [&] { scene.drawWires(_list, 1); },
        [&](const RenderableObject& object) {
            if (object.isStill()) {
                _newStills.push_back(
                    {_list.commands().size(), object.id(), object.rect(), object.freezed()});
            } else {
                drawWithGlimmer(_list, object, object.rect(), object.freezed(), dark);
            }
        });

    while (size() > 0 && (_frames.room() == 0 || _commands.room() < _list.commands().size() ||
                          _stills.room() < _newStills.size())) {
        dropOldest();
    }
    frame._firstCommand = _commands.end();
    frame._firstStill = _stills.end();
    for (std::size_t i = 0; i < _list.commands().size() && _commands.room() > 0; ++i) {
        _commands.push(_list.commands()[i]);
    }
    for (std::size_t i = 0; i < _newStills.size() && _stills.room() > 0; ++i) {
        _stills.push(_newStills[i]);
    }
    frame._endCommand = _commands.end();
    frame._endStill = _stills.end();
    _frames.push(frame);
}

const RewindFrame& RewindHistory::lastUpTo(std::int64_t step) const {
    std::size_t index = _frames.end() - 1;
    while (index > _frames.begin() && _frames[index].status().step > step) {
        --index;
    }
    return _frames[index];
}

void RewindHistory::dropOldest() {
    _commands.dropBefore(oldest()._endCommand);
    _stills.dropBefore(oldest()._endStill);
    _frames.dropBefore(_frames.begin() + 1);
}

void RewindHistory::dropNewest() {
    _commands.dropFrom(newest()._firstCommand);
    _stills.dropFrom(newest()._firstStill);
    _frames.dropFrom(_frames.end() - 1);
}

void RewindHistory::clear() {
    _frames.clear();
    _commands.clear();
    _stills.clear();
}

std::size_t RewindHistory::bytes() const {
    return size() * sizeof(RewindFrame) + _commands.size() * sizeof(DrawList::Command) +
           _stills.size() * sizeof(Still);
}

} // namespace cogwick
