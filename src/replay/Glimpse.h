#pragma once

#include "cogwick/game/PlatformerGameScene.h"
#include "replay/Ring.h"

namespace cogwick {

/// What the camera and the HUD need to know of one moment.
struct Status {
    std::int64_t step = 0;
    Vec2 position;
    Vec2 velocity;
    float facing = 1;
    bool hasFooting = false;
    std::size_t coins = 0;
    int deaths = 0;
    std::optional<std::int64_t> finishStep;

    /// The player's position is the one drawn at `fraction`.
    static Status of(const PlatformerGameScene& scene, float fraction);
};

class Glimpses;

/// How the player's surroundings looked after one step. It can be shown, but not resumed from.
class Glimpse {
public:
    const Status& status() const { return _status; }
    /// Still objects aren't stored, so the scene must be in the same life.
    void draw(DrawList& list, const PlatformerGameScene& scene) const;

private:
    friend class Glimpses;

    Status _status;
    const Glimpses* _store = nullptr;
    std::size_t _firstCommand = 0;
    std::size_t _endCommand = 0;
    std::size_t _firstStill = 0;
    std::size_t _endStill = 0;
};

/// The latest glimpses, as many as fit in a fixed 30 MiB.
class Glimpses {
public:
    Glimpses();

    /// Drops the oldest to make room.
    void add(const PlatformerGameScene& scene);
    std::size_t size() const { return _glimpses.size(); }
    const Glimpse& oldest() const { return _glimpses[_glimpses.begin()]; }
    const Glimpse& newest() const { return _glimpses[_glimpses.end() - 1]; }
    void dropOldest();
    void dropNewest();
    void clear();
    std::size_t bytes() const;

private:
    friend class Glimpse;

    struct Still {
        std::size_t drawnBefore; ///< A count of the glimpse's commands.
        ObjectId id;
        RotatedRectF pose;
        bool frozen;
    };

    Ring<Glimpse> _glimpses;
    Ring<DrawList::Command> _commands;
    Ring<Still> _stills;
    DrawList _list;
    std::vector<Still> _newStills;
};

} // namespace cogwick
