#include "view/Darkness.h"

namespace cogwick {

void Darkness::gather(std::span<const DrawList::Command> commands, float time) {
    findLights(commands, time, _lights);
}

void Darkness::gatherAround(const RectF& view, float fraction, float time) {
    _outOfView.begin(view);
    for (const RenderableObject* object : _scene.visibleInPlace(view.grown(longestShine))) {
        if (!object->drawBounds().overlaps(view)) {
            object->drawAs(_outOfView, object->drawnRect(fraction), object->freezed());
        }
    }
    gather(_outOfView.commands(), time);
}

void Darkness::paint(Renderer& renderer, const RectF& view, Vec2 hero) {
    _mixer.begin(view, renderer.size());
    _mixer.add(sightFrom(hero));
    for (const Light& light : _lights) {
        _mixer.add(light);
    }
    _lights.clear();
    renderer.applyLight(_mixer.finish(_scene.level().scene.number("darkness")));
}

} // namespace cogwick
