#pragma once

#include "cogwick/game/PlatformerGameScene.h"

namespace cogwick {

/// The thin tint over what is in a Water, whose own picture is behind all that. It leaves out the
/// ground, so a pool may reach into its banks.
class WaterVeil : public RenderableObject {
public:
    WaterVeil(PlatformerGameScene& scene, const RenderableObject& water);

    std::string_view type() const override { return "Water"; }
    bool boundsFollowRect() const override { return true; }

    void update(float dt) override;
    void draw(DrawList& list, const RotatedRectF& pose) const override;

private:
    /// Where a level line goes into the ground or out of it.
    struct Shore {
        float x;
        int winding;
    };

    void findEdgesIn(const RectF& area) const;
    /// Fills `_wet` with the ends of each stretch at that height that is not in the ground.
    void findWetStretches(float y, const RectF& area) const;

    PlatformerGameScene& _scene;
    ObjectId _water;
    mutable std::optional<std::vector<ObjectId>> _terrains; ///< Found when it is first drawn.
    // These are kept only so that a frame allocates nothing.
    mutable std::vector<std::pair<Vec2, Vec2>> _edges;
    mutable std::vector<Shore> _shores;
    mutable std::vector<float> _wet;
    mutable std::vector<float> _wetBelow;
};

} // namespace cogwick
