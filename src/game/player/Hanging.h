#pragma once

#include "game/joints/Cord.h"
#include "game/joints/Linkage.h"
#include "game/player/Hold.h"

namespace cogwick {

/// The hero on a rope or a chain. Two Box2D joints tie its hands to the two ends, and between them
/// have the cord's length. So it swings as a real pendulum, and drags what hangs below it.
class Hanging : public Hold {
public:
    Hanging(PlatformerGameScene& scene, const Cord& cord);
    ~Hanging() override;

    Kind kind() const override { return Kind::Hanging; }
    std::optional<std::string_view> step(const StepInput& input) override;
    void describe(StateVisitor& visitor) const override {
        visitor.number("place on the cord", _fromPart);
    }

private:
    Cord* cord() const;
    LinkId tieTo(RigidObject* end, Vec2 point, float length);
    void climb(float vertical, const Cord::Span& span, const Link& toPart, const Link& toBase);
    void pump(float horizontal, const Cord::Span& span);
    void steady(const Cord::Span& span);

    PlatformerGameScene& _scene;
    Player& _player;
    float _fromPart = 0; ///< m along the cord. A winch winds in the other end.
    LinkId _toPart = LinkId::None;
    LinkId _toBase = LinkId::None;
};

} // namespace cogwick
