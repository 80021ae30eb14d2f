#pragma once

#include "game/scene/SpareLife.h"

namespace cogwick {

/// Spare lives that follow some seconds behind the cursor. A seek into the recent past starts from
/// the nearest, so it takes no longer late in a life than early. That uses one up, so there are
/// several. None of this is for use within a tick, but for forgetAfter().
class Trailers {
public:
    Trailers(PlatformerGameScene& scene, InputSource& history) : _scene(scene), _history(history) {}

    /// Makes one, drops one or steps one. False if there was nothing to do. `life` has the cursor.
    bool follow(const LifeStart& life, std::int64_t cursor);
    /// Puts the scene at the latest one that is after the step `from` and before `target`, if any.
    bool leap(const LifeStart& life, std::int64_t from, std::int64_t target);
    /// For when the timeline after that step has changed.
    void forgetAfter(std::int64_t step);

private:
    struct Trailer {
        std::unique_ptr<SpareLife> spare;
        bool isStale = false;

        bool leadsTo(const LifeStart& life, std::int64_t step) const {
            return !isStale && spare->lifeStart().step == life.step && spare->stepCount() <= step;
        }
    };

    bool areWorthHaving() const;

    PlatformerGameScene& _scene;
    InputSource& _history;
    std::vector<Trailer> _trailers; ///< The latest first, but for those that are stale.
};

} // namespace cogwick
