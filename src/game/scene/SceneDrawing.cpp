// The members of PlatformerGameScene that draw it. None of them changes the simulation.

#include "cogwick/game/PlatformerGameScene.h"
#include "game/art/Glimmer.h"
#include "game/scene/DrawIndex.h"
#include "game/wiring/WireArt.h"

namespace cogwick {

std::vector<const RenderableObject*> PlatformerGameScene::visibleIn(const RectF& view) const {
    const std::span<const RenderableObject* const> visible = visibleInPlace(view);
    return {visible.begin(), visible.end()};
}

std::span<const RenderableObject* const>
PlatformerGameScene::visibleInPlace(const RectF& view) const {
    return _drawIndex->visibleIn(view);
}

void PlatformerGameScene::draw(DrawList& list, float fraction) const {
    const bool dark = isDark(level());
    forEachLayered(
        visibleInPlace(list.view()), [&] { drawWires(list, fraction); },
        [&](const RenderableObject& object) {
            drawWithGlimmer(list, object, object.drawnRect(fraction), object.freezed(), dark);
        });
}

void PlatformerGameScene::drawWires(DrawList& list, float fraction) const {
    _wireArt->draw(list, fraction);
}

void PlatformerGameScene::drawCaptions(DrawList& list, const CaptionContext& context) const {
    for (const RenderableObject* object : visibleInPlace(list.view())) {
        object->drawCaption(list, context);
    }
}

} // namespace cogwick
