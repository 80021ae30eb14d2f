#pragma once

#include "cogwick/game/PlatformerGameScene.h"
#include "replay/RingBuffer.h"

namespace cogwick {

/// The latest of what has happened in a scene: the controller's decisions, the calls of
/// collision(), and the moments worth going back to. It is kept from the first step, whether or not
/// anyone is reading, and so its memory is fixed.
class PlayLog {
public:
    struct Line {
        std::int64_t step;
        std::string text;
    };
    struct Mark {
        enum class Kind : std::uint8_t { Jump, Hit, Death };

        std::int64_t step;
        Kind kind;
    };

    explicit PlayLog(const PlatformerGameScene& scene);

    /// Call it after each step. One that it has already is passed over.
    void noteStep();
    void forgetAfter(std::int64_t step);

    // Newest first, up to the phase that the scene is at.

    std::vector<Line> decisions(std::size_t most) const;
    /// Those of one object, or with None, of all.
    std::vector<Line> calls(ObjectId receiver, std::size_t most) const;

    /// Oldest first, and also those that the scene has been taken back before.
    const RingBuffer<Mark>& marks() const { return _marks; }
    /// What a mark stands for, in words.
    std::string describe(const Mark& mark) const;
    /// The step from which a death is worth seeing: the jump that led to it, if one did.
    std::int64_t leadUpTo(const Mark& death) const;

private:
    struct Decision {
        std::int64_t step;
        std::array<char, 240> text; ///< Ends at the first zero.
    };
    struct Call {
        std::int64_t step;
        CollisionEvent event;
        bool isHit; ///< The player ran into something, or something into it.
    };

    std::int64_t lastWholeStep() const;

    const PlatformerGameScene& _scene;
    RingBuffer<Decision> _decisions{8192};
    RingBuffer<Call> _calls{32'768};
    RingBuffer<Mark> _marks{16'384};
    std::int64_t _lastStep = 0;
};

} // namespace cogwick
