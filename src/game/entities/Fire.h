#pragma once

#include "cogwick/game/DynamicObject.h"

namespace cogwick {

/// The player's fireball. It goes out on whatever it hits, or after a while.
class Fire : public DynamicObject {
public:
    /// `direction` is -1 or 1.
    Fire(PlatformerGameScene& scene, Vec2 position, float direction);

    std::string_view type() const override { return "Fire"; }
    void collision(const Collision& contact) override;
    void soaked(const Soaking& soaking) override;
    void update(float dt) override;
    void draw(DrawList& list, const RotatedRectF& pose) const override;

private:
    void goOut();
};

} // namespace cogwick
