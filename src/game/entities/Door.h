#pragma once

#include "cogwick/game/KinematicObject.h"
#include "cogwick/level/Level.h"

namespace cogwick {

/// Slides open for as long as something keeps asking, and shut again afterwards.
class Door : public KinematicObject {
public:
    Door(PlatformerGameScene& scene, const LevelObject& object);

    std::string_view type() const override { return "Door"; }
    bool boundsFollowRect() const override { return true; }
    /// Lasts until its next update, so any number of switches can share it.
    void keepOpen() { _asked = true; }

    std::string flaw(bool isTargeted) const override;
    void update(float dt) override;
    void draw(DrawList& list, const RotatedRectF& pose) const override;
    void describe(StateVisitor& visitor) const override;

private:
    void disturbed(Disturbance kind, Vec2 amount) override;

    Vec2 _shut;
    Vec2 _travel;
    float _speed;
    bool _asked = false;
};

} // namespace cogwick
