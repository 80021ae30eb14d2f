#pragma once

#include "cogwick/game/PlatformerGameScene.h"
#include "replay/RingBuffer.h"

namespace cogwick {

/// What the camera and the HUD need to know of one moment.
struct PlayStatus {
    std::int64_t step = 0;
    Vec2 position;
    Vec2 velocity;
    float facing = 1;
    bool hasFooting = false;
    std::size_t coins = 0;
    int deaths = 0;
    std::optional<std::int64_t> finishStep;

    /// The player's position is the one drawn at `fraction`.
    static PlayStatus of(const PlatformerGameScene& scene, float fraction);
};

class RewindHistory;

/// How the player's surroundings looked after one step. It can be shown, but not resumed from.
class RewindFrame {
public:
    const PlayStatus& status() const { return _status; }
    /// Still objects aren't stored, so the scene must be in the same life.
    void draw(DrawList& list, const PlatformerGameScene& scene) const;

private:
    friend class RewindHistory;

    PlayStatus _status;
    const RewindHistory* _store = nullptr;
    std::size_t _firstCommand = 0;
    std::size_t _endCommand = 0;
    std::size_t _firstStill = 0;
    std::size_t _endStill = 0;
};

/// The latest frames, as many as fit in a fixed 30 MiB.
class RewindHistory {
public:
    RewindHistory();

    /// Drops the oldest to make room.
    void add(const PlatformerGameScene& scene);
    std::size_t size() const { return _frames.size(); }
    const RewindFrame& oldest() const { return _frames[_frames.begin()]; }
    const RewindFrame& newest() const { return _frames[_frames.end() - 1]; }
    /// The last from that step or before; or else the oldest. There must be one.
    const RewindFrame& lastUpTo(std::int64_t step) const;
    void dropOldest();
    void dropNewest();
    void clear();
    std::size_t bytes() const;

private:
    friend class RewindFrame;

    struct Still {
        std::size_t drawnBefore; ///< A count of the frame's commands.
        ObjectId id;
        RotatedRectF pose;
        bool frozen;
    };

    RingBuffer<RewindFrame> _frames;
    RingBuffer<DrawList::Command> _commands;
    RingBuffer<Still> _stills;
    DrawList _list;
    std::vector<Still> _newStills;
};

} // namespace cogwick
