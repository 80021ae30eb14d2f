#pragma once

#include "solve/Cutoff.h"
#include "solve/Improviser.h"
#include "solve/Performer.h"

#include <deque>

namespace cogwick::solve {

/// Carries out trials in a real scene, with the player's ordinary actions and a tick at a time.
class Pilot {
public:
    explicit Pilot(const Survey& survey)
        : _survey(survey), _lead(survey.task, 0), _scene(_lead.scene()) {}

    /// Its way goes on from wherever the last trial ended.
    void begin(Trial trial);
    /// One tick. False once the trial is over.
    bool advance();
    const Report& report() const { return _report; }

private:
    enum class Stage : std::uint8_t { Way, Script, Whim, Over };

    std::optional<Move> nextMove();
    bool beginMove();
    void advanceLead();
    void advanceUnderstudy();
    bool shouldCutShort(Vec2 velocityBefore);
    void arrive(const Move& move, Arrival::Fate fate);

    const Survey& _survey;
    Performer _lead;
    const PlatformerGameScene& _scene;
    std::deque<Performer> _understudies;
    std::size_t _understudiesBehind = 0; ///< How many have yet to repeat the lead's last move.
    Arrival _led{};                      ///< How that ended.
    Stage _stage = Stage::Over;
    std::deque<Move> _queue; ///< What is left of this stage, or of the improviser's latest plan.
    Moves _script;
    std::optional<Improviser> _improviser;
    float _whimLeft = 0; ///< s
    Report _report;

    // The move under way.
    std::optional<Move> _move;

    std::optional<Cutoff> _cutoff;
    std::set<std::size_t> _coinsBefore;
    Vec2 _lastProgress; ///< Where and when it last got anywhere.
    float _progressedAt = 0;
    float _secondsInAir = 0;
};

} // namespace cogwick::solve
