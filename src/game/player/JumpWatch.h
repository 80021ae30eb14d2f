#pragma once

#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"

namespace cogwick {

/// Says in the log what cut a jump short. It only explains, and never steers.
class JumpWatch {
public:
    /// `sinceTakeOff` is the controller's clock, in seconds.
    JumpWatch(const PlatformerGameScene& scene, const Player& player, const float& sinceTakeOff)
        : _scene(scene), _player(player), _sinceTakeOff(sinceTakeOff) {}

    void tookOff();
    void landed() { _isRising = false; }
    /// Once the controller has acted, just before Box2D's step.
    void beforeStep() { _riseSpeed = _player.velocity().y; }
    void afterStep();
    /// `normal` points to the other.
    void touched(const RigidObject& other, Vec2 normal);
    void pushed(Vec2 force);
    /// Says why, if a jump was still on its way up.
    void endRise(std::string_view how, std::string_view what = "");

private:
    bool hasLostRise() const;
    /// For a jump that goes on, if less far. It says so once.
    void blame(std::string_view deed, const Object& culprit);

    const PlatformerGameScene& _scene;
    const Player& _player;
    const float& _sinceTakeOff;
    bool _isRising = false;
    float _riseSpeed = 0; ///< m/s, as the step began.
    ObjectId _lastBlamed = ObjectId::None;
};

} // namespace cogwick
