#include "view/Foresight.h"

#include "cogwick/game/Player.h"
#include "game/scene/Passage.h"
#include "view/Camera.h"

#include <utility>

namespace cogwick {

Foresight::Foresight(const PlatformerGameScene& scene)
    : _scene(scene), _start(scene.player().position()) {}

// Drawing long ground for the first time works out its painting, which can't be cut into slices.
// So this is done with the first frame, behind the curtain.
void Foresight::surveyLevel(const RectF& view) {
    constexpr std::size_t mostLarge = 300;
    const float large = view.size().y / 4;
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(200);
    for (const auto& object : _scene.objects()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return;
        }
        _list.begin(RectF::around(object->rect().center, {1, 1}));
        object->drawAs(_list, object->rect(), false);
        for (const DrawList::Command& command : _list.commands()) {
            const auto* sprite = std::get_if<Sprite>(&command);
            if (sprite != nullptr && length(sprite->rect.size) > large &&
                _largeSprites.size() < mostLarge) {
                _largeSprites.push_back(*sprite);
            }
        }
    }
}

RectF Foresight::viewOf(Vec2 hero, Vec2 size) const {
    constexpr float lead = 2.5F; // m: the camera's, whichever way the hero faces
    Camera camera;
    camera.cutTo({hero, {}, 0, true, framingAt(_scene, hero)});
    return camera.view(size, _scene.level().bounds).grown(lead);
}

void Foresight::prepare(Renderer& renderer, const RectF& view) {
    const Allowance& allowance = renderer.allowance();
    if (!allowance.isLimited()) {
        return;
    }
    if (!std::exchange(_hasSurveyed, true)) {
        surveyLevel(view);
    }
    const float stride = view.size().y / 15;
    // Even with a still camera it asks now and then, so that the pictures stay in use.
    const bool isPrepared = ++_framesSincePrepared < framesInUse / 2 &&
                            renderer.size() == _preparedPixels &&
                            length(view.min - _preparedView.min) < stride &&
                            length(view.max - _preparedView.max) < stride;
    if (isPrepared || !allowance.isLeft()) {
        return;
    }
    // The most urgent first.
    _areas = {view.grown(2 * stride), view.grown(5 * stride)};
    for (const RenderableObject* object : _scene.visibleInPlace(view)) {
        const auto* passage = dynamic_cast<const Passage*>(object);
        const std::optional<Vec2> end = passage != nullptr ? passage->farEnd() : std::nullopt;
        if (constexpr std::size_t mostAreas = 6; end && _areas.size() < mostAreas) {
            _areas.push_back(viewOf(*end, view.size()));
        }
    }
    const std::optional<Progress::Checkpoint>& lamp = _scene.progress().checkpoint;
    _areas.push_back(viewOf(lamp ? lamp->feet : _start, view.size()));

    for (const RectF& area : _areas) {
        _list.begin(area);
        _scene.draw(_list, 1);
        renderer.prepare(_list, view);
        if (!allowance.isLeft()) {
            return;
        }
    }
    _list.begin(view.grown(40 * stride));
    for (const Sprite& sprite : _largeSprites) {
        _list.add(sprite);
    }
    renderer.prepare(_list, view);
    if (!allowance.isLeft()) {
        return;
    }
    _framesSincePrepared = 0;
    _preparedView = view;
    _preparedPixels = renderer.size();
}

} // namespace cogwick
