#pragma once

#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"

namespace cogwick {

namespace fields {
/// `flammable`, `melts` and `burnTime`.
const Rows& burning();
} // namespace fields

/// What fire does to one object that burns or melts. It is an object of its own, which follows that
/// one, so any entity can burn with no code for it.
class Fuel : public RenderableObject {
public:
    /// Whether the level says that the object burns or melts.
    static bool isIn(const LevelObject& given);

    Fuel(PlatformerGameScene& scene, const RenderableObject& object, const LevelObject& given);
    ~Fuel() override;

    std::string_view type() const override { return "Fuel"; }
    bool boundsFollowRect() const override { return true; }

    /// `point` is where the fire is. Does nothing under water, or once it has caught.
    void catchFire(Vec2 point);

    void update(float dt) override;
    void draw(DrawList& list, const RotatedRectF& pose) const override;
    void describe(StateVisitor& visitor) const override;

private:
    void burn(RenderableObject& object);
    void melt(RenderableObject& object, float dt);
    float progress() const { return _seconds / _burnTime; }
    /// Of a rope: the stretch that is alight, which grows from where it caught.
    std::pair<Vec2, Vec2> burningStretch(const RotatedRectF& pose) const;

    PlatformerGameScene& _scene;
    ObjectId _object;
    bool _melts;
    bool _isRope;
    float _burnTime;
    bool _hasCaught = false;
    float _seconds = 0;  ///< For which it has burned.
    float _caughtAt = 0; ///< Along a rope, from 0 to 1.
};

} // namespace cogwick
