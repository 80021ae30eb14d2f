#pragma once

#include "cogwick/game/PlatformerGameScene.h"
#include "platform/Renderer.h"

namespace cogwick {

/// Has the renderer make pictures before they are seen, in the time that each frame has left: those
/// just beyond the view, and those of the places to which the camera may leap.
class Foresight {
public:
    explicit Foresight(const PlatformerGameScene& scene);

    /// Call it when a frame of that view has been drawn.
    void prepare(Renderer& renderer, const RectF& view);

private:
    void surveyLevel(const RectF& view);
    RectF viewOf(Vec2 hero, Vec2 size) const;

    const PlatformerGameScene& _scene;
    Vec2 _start;
    bool _hasSurveyed = false;
    std::vector<Sprite>
        _largeSprites;   ///< One may take seconds of spare time, so it is begun from afar.
    RectF _preparedView; ///< The last for which all was done.
    Vec2 _preparedPixels;
    std::uint64_t _framesSincePrepared = 0;
    std::vector<RectF> _areas;
    DrawList _list;
};

} // namespace cogwick
