#pragma once

#include "cogwick/game/Player.h"
#include "solve/Move.h"

namespace cogwick::solve {

/// Watches one move, so that it can be ended at any tick. It finds an `until` that holds now and
/// has not held before. One about a place is best, as it corrects a drift that one about time
/// keeps.
class Cutoff {
public:
    /// As the move begins.
    explicit Cutoff(const PlatformerGameScene& scene);

    /// Before each tick.
    void note();
    /// The move, ending here.
    Move endNow(Move move) const;

private:
    /// Where something has been since the move began.
    struct Track {
        NamedIndex index; ///< Nothing for the player.
        RectF covered;
    };

    const RenderableObject* objectOf(const Track& track) const;
    std::optional<Until> frontierOf(const Track& track) const;

    const PlatformerGameScene& _scene;
    std::int64_t _firstStep;
    Track _player;
    std::vector<Track> _neighbours; ///< Named things that may move, the nearest first.
    unsigned _stances = 0;          ///< A bit for each that the player has had.
};

/// Nothing unless a route can refer to it.
NamedIndex namedIndexOf(const Object& object);

} // namespace cogwick::solve
