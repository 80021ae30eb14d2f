#pragma once

#include "replay/Recording.h"

namespace cogwick {

/// Notes all that reaches a scene, from its first step on. If the scene is taken back, what
/// followed is kept until a step goes otherwise than it did.
class Recorder {
public:
    /// Going back needs only the timeline. Hashes cost time, and are for a file.
    enum class Purpose : std::uint8_t { Rewind, File };

    Recorder(PlatformerGameScene& scene, Purpose purpose);
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;

    Timeline& timeline() { return _recording.timeline; }
    /// The last step that it has.
    std::int64_t length() const { return _length; }
    /// What is rewound never happened.
    void forgetAfter(std::int64_t step);
    /// Takes the final hash, if the scene is at the last step. Call it before the scene leaves.
    void seal();
    /// Only between ticks, and for Purpose::File. With no final hash, it ends at the one before.
    Recording recording();
    /// The same as far as the last hash at or before that step, wherever the scene is now.
    Recording recordingUpTo(std::int64_t step) const;

private:
    void noteStep();
    bool isAsBefore(std::int64_t step);

    const PlatformerGameScene& _scene;
    Purpose _purpose;
    Recording _recording;
    std::int64_t _length = 0;
    bool _isSealed = false;
    Subscription _ticks;
};

} // namespace cogwick
