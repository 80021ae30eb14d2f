#pragma once

#include "replay/Timeline.h"
#include "solve/Cutoff.h"
#include "solve/Survey.h"

namespace cogwick::solve {

/// Turns a run that was played into moves, by playing it again. With no death and no edit they hold
/// the very same keys, and so are a route. Otherwise they are the parts that led on, and a guide.
class Transcriber {
public:
    Transcriber(const Task& task, Timeline timeline, std::int64_t steps);

    /// One tick. False at the end.
    bool advance();
    const Moves& moves() const { return _moves; }
    bool hasFinished() const { return _scene->progress().finished(); }

private:
    void endMove();

    std::unique_ptr<PlatformerGameScene> _scene;
    Timeline _timeline;
    std::int64_t _steps;
    Moves _moves;
    std::size_t _movesAtLamp = 0; ///< How many there were when the checkpoint was lit.
    std::optional<std::size_t> _lamp;
    // The move under way.
    std::optional<Cutoff> _cutoff;
    ActionSet _keys;
    bool _letsGo = false; ///< Any other step than a throw would hold on.
    float _seconds = 0;
};

} // namespace cogwick::solve
