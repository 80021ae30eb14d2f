// The members of PlatformerGameScene with which a life is simulated again.

#include "cogwick/game/PlatformerGameScene.h"

#include <tuple>
#include <utility>

namespace cogwick {

void PlatformerGameScene::restartLife(const LifeStart& start) {
    finishTick();
    setRepeating(true);
    destroyWorld();
    beginLife(start);
    setRepeating(false);
}

void PlatformerGameScene::beginLife(const LifeStart& start) {
    _stepCount = start.step;
    _lastId = start.lastId;
    _progress = start.progress;
    _stepLog.clear();
    buildWorld();
}

void PlatformerGameScene::repeatStep(InputSource& history) {
    InputSource* const live = std::exchange(_inputSource, &history);
    setRepeating(true);
    tick();
    setRepeating(false);
    _inputSource = live;
}

void PlatformerGameScene::swapLifeWith(PlatformerGameScene& other) {
    const auto lifeOf = [](PlatformerGameScene& of) {
        return std::tie(of._worldId, of._contacts, of._bracing, of._linkage, of._mounts,
                        of._returns, of._circuit, of._wireArt, of._flames, of._dragSpring,
                        of._commands, of._stepCount, of._roster, of._objects, of._drawIndex,
                        of._rigidObjects, of._names, of._player, of._lastId, of._removals,
                        of._spawns, of._input, of._stepLog, of._lifeStart, of._progress,
                        of._respawnStep, of._message, of._messageEndStep);
    };
    auto theirs = lifeOf(other);
    lifeOf(*this).swap(theirs);
}

void PlatformerGameScene::setRepeating(bool repeating) {
    _repeating = repeating;
    _phaseEvents.setMuted(repeating);
    _gameEvents.setMuted(repeating);
    _collisionEvents.setMuted(repeating);
}

} // namespace cogwick
