#include "replay/Glimpse.h"

#include "cogwick/game/Player.h"

namespace cogwick {

Status Status::of(const PlatformerGameScene& scene, float fraction) {
    const Player& player = scene.player();
    const Progress& progress = scene.progress();
    return {scene.stepCount(),
            player.drawnRect(fraction).center,
            player.velocity(),
            player.facing(),
            player.onGround() || player.stance() == Player::Stance::Climbing,
            progress.coins.size(),
            progress.deaths,
            progress.finishStep};
}

void Glimpse::draw(DrawList& list, const PlatformerGameScene& scene) const {
    std::size_t next = _firstCommand;
    const auto drawUpTo = [&](std::size_t end) {
        for (; next < std::min(end, _endCommand); ++next) {
            list.add(_store->_commands[next]);
        }
    };
    for (std::size_t i = _firstStill; i < _endStill; ++i) {
        const Glimpses::Still& still = _store->_stills[i];
        drawUpTo(_firstCommand + still.drawnBefore);
        if (const RenderableObject* object = scene.find(still.id)) {
            object->drawAs(list, still.pose, still.frozen);
        }
    }
    drawUpTo(_endCommand);
}

Glimpses::Glimpses()
    : _glimpses(4096), _commands((std::size_t{24} << 20U) / sizeof(DrawList::Command)),
      _stills((std::size_t{5} << 20U) / sizeof(Still)) {}

void Glimpses::add(const PlatformerGameScene& scene) {
    constexpr float viewsAcross = 2.4F; // Enough for the camera's lead in a very wide window.
    Glimpse glimpse;
    glimpse._status = Status::of(scene, 1);
    glimpse._store = this;
    _list.begin(
        RectF::around(glimpse._status.position, scene.level().scene.pair("view") * viewsAcross));
    _newStills.clear();
    for (const RenderableObject* object : scene.visibleInPlace(_list.view())) {
        if (object->isStill()) {
            _newStills.push_back(
                {_list.commands().size(), object->id(), object->rect(), object->freezed()});
        } else {
            object->drawAs(_list, object->rect(), object->freezed());
        }
    }
    while (size() > 0 && (_glimpses.room() == 0 || _commands.room() < _list.commands().size() ||
                          _stills.room() < _newStills.size())) {
        dropOldest();
    }
    glimpse._firstCommand = _commands.end();
    glimpse._firstStill = _stills.end();
    for (std::size_t i = 0; i < _list.commands().size() && _commands.room() > 0; ++i) {
        _commands.push(_list.commands()[i]);
    }
    for (std::size_t i = 0; i < _newStills.size() && _stills.room() > 0; ++i) {
        _stills.push(_newStills[i]);
    }
    glimpse._endCommand = _commands.end();
    glimpse._endStill = _stills.end();
    _glimpses.push(glimpse);
}

void Glimpses::dropOldest() {
    _commands.dropBefore(oldest()._endCommand);
    _stills.dropBefore(oldest()._endStill);
    _glimpses.dropBefore(_glimpses.begin() + 1);
}

void Glimpses::dropNewest() {
    _commands.dropFrom(newest()._firstCommand);
    _stills.dropFrom(newest()._firstStill);
    _glimpses.dropFrom(_glimpses.end() - 1);
}

void Glimpses::clear() {
    _glimpses.clear();
    _commands.clear();
    _stills.clear();
}

std::size_t Glimpses::bytes() const {
    return size() * sizeof(Glimpse) + _commands.size() * sizeof(DrawList::Command) +
           _stills.size() * sizeof(Still);
}

} // namespace cogwick
