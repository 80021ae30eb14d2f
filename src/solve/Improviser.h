#pragma once

#include "cogwick/core/Random.h"
#include "solve/Lookout.h"
#include "solve/Trial.h"

namespace cogwick::solve {

/// Makes up what to try next, as a newcomer would: it picks somewhere in sight and has a go at
/// getting there, or it meddles with what is at hand. It predicts nothing; the simulation decides.
class Improviser {
public:
    Improviser(const PlatformerGameScene& scene, const Survey& survey, const Whim& whim)
        : _scene(scene), _player(scene.player()), _survey(survey), _whim(whim), _random(whim.seed),
          _lookout(scene) {}

    /// At least one move.
    Moves plan();

private:
    // In Improviser.cpp: getting about.
    Moves onGround();
    Moves inAir();
    Moves onLadder();
    Moves inWater();
    Moves headFor(const Spot& spot, const FloorEnd& left, const FloorEnd& right);
    Moves scale(float side, Vec2 top);
    Move leap(Verb verb, Vec2 from, const Spot& spot);
    Move walk(float x);
    /// To where the floor ends, if that is far off and on the way.
    std::optional<Move> longRun(float side);
    Move pause(float least, float most);
    std::optional<Spot> chooseIn(const RectF& area,
                                 const std::function<bool(const Spot&)>& isOutOfReach = {});
    float longestLeap() const;
    /// By the urge. Less is better.
    float remoteness(Vec2 place) const;
    float anySide() { return _random.chance(0.5F) ? 1 : -1; }
    Vec2 here() const { return _player.position(); }

    // In Meddling.cpp. Each may find nothing to do.
    Moves meddle(const FloorEnd& left, const FloorEnd& right);
    Moves shoot();
    Moves handle(const RigidObject& thing);
    Moves deliver();
    Moves use(const Spot& spot);
    Moves catchCord(const FloorEnd& left, const FloorEnd& right);
    Moves onCord();

    const PlatformerGameScene& _scene;
    const Player& _player;
    const Survey& _survey;
    Whim _whim;
    Random _random;
    Lookout _lookout;
    NextErrand _errand; ///< As of this plan.
};

/// With one action held.
Move holding(Action action, Move move);
/// -1 or 1.
inline float sideOf(float offset) {
    return std::copysign(1.0F, offset);
}

} // namespace cogwick::solve
