#pragma once

#include "cogwick/game/Input.h"
#include "game/player/Surroundings.h"

namespace cogwick {

/// The player on ladders and nets.
class LadderGrip {
public:
    LadderGrip(const PlatformerGameScene& scene, Player& player)
        : _scene(scene), _player(player), _around(scene, player) {}

    bool isHolding() const { return _holding; }
    /// Whether a ladder is leading it through ground. Until it is out, it can do nothing else.
    bool isInPassage() const { return _passage.has_value(); }

    /// Takes hold, keeps hold or lets go, by what is in reach. `vertical` is -1, 0 or 1.
    void reach(float vertical);
    /// Does nothing in a passage.
    void letGo() { _holding = isInPassage(); }
    /// It is somewhere else altogether.
    void forget();
    /// Only while isHolding().
    void climb(const StepInput& input);

private:
    /// A way straight through ground, between two places where the player's centre can be.
    struct Passage {
        float x;
        float bottom;
        float top;
    };

    const RigidObject* ladderIn(const RectF& area) const;
    const RigidObject* ladderInReach(float vertical) const;
    const RigidObject* ladderToFollow(Vec2 position) const;
    RectF spanOf(const RigidObject& ladder) const;
    float lineOf(const RigidObject& ladder) const;
    bool isStoppedByGround(float vertical) const;
    std::optional<Passage> findPassage(float vertical) const;
    std::optional<float> farEnd(float x, float vertical) const;
    bool leadsOn(Vec2 place) const;
    bool hasLeftPassage(float vertical) const;

    const PlatformerGameScene& _scene;
    Player& _player;
    Surroundings _around;
    bool _holding = false;
    std::optional<Passage> _passage;
};

} // namespace cogwick
