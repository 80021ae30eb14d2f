#pragma once

#include "replay/StepDriver.h"
#include "solve/Cutoff.h"
#include "solve/Improviser.h"

#include <deque>

namespace cogwick::solve {

/// Carries out trials in a real scene, with the player's ordinary actions and a tick at a time.
class Pilot : private InputSource {
public:
    Pilot(const Survey& survey, std::unique_ptr<PlatformerGameScene> scene);

    /// Its way goes on from wherever the last trial ended.
    void begin(Trial trial);
    /// One tick. False once the trial is over.
    bool advance();
    const Report& report() const { return _report; }

private:
    enum class Stage : std::uint8_t { Way, Script, Whim, Over };

    StepInput inputFor(std::int64_t /*step*/) override { return _driver.nextInput(); }
    std::optional<Move> nextMove();
    bool beginMove();
    bool shouldCutShort(Vec2 velocityBefore);
    void arrive(const Move& move, Arrival::Fate fate);

    const Survey& _survey;
    std::unique_ptr<PlatformerGameScene> _scene;
    StepDriver _driver;
    Stage _stage = Stage::Over;
    std::deque<Move> _queue; ///< What is left of this stage, or of the improviser's latest plan.
    Moves _script;
    std::optional<Improviser> _improviser;
    float _whimLeft = 0; ///< s
    Report _report;

    // The move under way.
    std::optional<Move> _move;
    RouteStep _step;
    std::optional<Cutoff> _cutoff;
    std::multiset<std::size_t> _coinsBefore;
    Vec2 _lastProgress; ///< Where and when it last got anywhere.
    float _progressedAt = 0;
    float _secondsInAir = 0;
};

} // namespace cogwick::solve
