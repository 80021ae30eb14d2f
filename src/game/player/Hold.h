#pragma once

#include "cogwick/game/PlatformerGameScene.h"
#include "game/player/Footing.h"

namespace cogwick {

/// One way of holding one thing. It lets go when it is destroyed.
class Hold {
public:
    enum class Kind : std::uint8_t { Carrying, Hauling, Hanging };

    explicit Hold(ObjectId held) : _held(held) {}
    virtual ~Hold() = default;
    Hold(const Hold&) = delete;
    Hold& operator=(const Hold&) = delete;

    ObjectId held() const { return _held; }
    virtual Kind kind() const = 0;

    /// Gives this step's forces, once the controller has moved the hero. Returns why it has ended,
    /// or nothing while it goes on.
    virtual std::optional<std::string_view> step(const StepInput& input) = 0;
    /// What becomes of the speed that the hero wants on the ground.
    virtual float walkingSpeed(float wanted) const { return wanted; }
    virtual float jumpShare() const { return 1; }
    /// The hero is somewhere else. False if the thing can't come along.
    virtual bool followTeleport() { return false; }
    virtual void describe(StateVisitor& visitor) const = 0;

private:
    ObjectId _held;
};

} // namespace cogwick
