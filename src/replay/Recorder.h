#pragma once

#include "replay/Recording.h"

namespace cogwick {

/// Notes all that reaches a scene, from its first step on.
class Recorder {
public:
    /// A rewind needs only the timeline. Hashes cost time, and are for a file.
    enum class Purpose : std::uint8_t { Rewind, File };

    Recorder(PlatformerGameScene& scene, Purpose purpose);
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;

    Timeline& timeline() { return _recording.timeline; }
    /// What is rewound never happened.
    void forgetAfter(std::int64_t step);
    /// Only between ticks, and for Purpose::File.
    const Recording& recording();
    /// The same as far as the last hash at or before that step, wherever the scene is now.
    Recording recordingUpTo(std::int64_t step) const;

private:
    void noteStep();

    const PlatformerGameScene& _scene;
    Purpose _purpose;
    Recording _recording;
    Subscription _ticks;
};

} // namespace cogwick
