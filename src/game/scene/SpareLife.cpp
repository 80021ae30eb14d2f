#include "game/scene/SpareLife.h"

#include "game/scene/CommandQueue.h"

#include <utility>

namespace cogwick {

class SpareLife::Turn {
public:
    explicit Turn(SpareLife& spare)
        : _scene(spare._scene), _keeper(spare._keeper),
          _meter(std::exchange(_scene._forceMeter, nullptr)) {
        _scene._commandQueue->setDeaf(true);
        _scene.setRepeating(true);
        _scene.swapLifeWith(_keeper);
    }
    ~Turn() {
        _scene.swapLifeWith(_keeper);
        _scene.setRepeating(false);
        _scene._commandQueue->setDeaf(false);
        _scene._forceMeter = _meter;
    }
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;

private:
    PlatformerGameScene& _scene;
    PlatformerGameScene& _keeper;
    ForceMeter* _meter;
};

SpareLife::SpareLife(PlatformerGameScene& scene, const LifeStart& start)
    : _scene(scene), _keeper(scene.catalogue()) {
    const Turn turn(*this);
    try {
        scene.beginLife(start);
    } catch (...) { // Its objects must go while the scene has their life.
        scene.destroyWorld();
        throw;
    }
}

SpareLife::~SpareLife() {
    const Turn turn(*this);
    _scene.destroyWorld();
}

void SpareLife::repeatStep(InputSource& history) {
    const Turn turn(*this);
    _scene.repeatStep(history);
}

void SpareLife::changePlaces() {
    _scene.swapLifeWith(_keeper);
    std::swap(_scene._stepLog.keepsCalls, _keeper._stepLog.keepsCalls);
    for (const auto& object : _keeper.objects()) {
        _scene._commandQueue->objectRemoved(object->id());
    }
    for (const auto& object : _scene.objects()) {
        _scene._commandQueue->objectAdded(object->id());
    }
}

} // namespace cogwick
