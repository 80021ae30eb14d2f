#pragma once

#include "game/entities/CameraZone.h"

namespace cogwick {

/// The size of a view that shows at least `least`, in the proportions of `pixels`.
Vec2 fitView(Vec2 least, Vec2 pixels);

/// Follows the player smoothly, and looks ahead. It moves per frame, and the simulation never sees
/// it.
class Camera {
public:
    struct Subject {
        Vec2 position;
        Vec2 velocity;
        float facing;
        bool grounded;
        Framing framing{};
    };

    /// With no glide, as at the start and after a respawn.
    void cutTo(const Subject& subject);
    void follow(const Subject& subject, float seconds);

    /// A view of that size, kept within `bounds` as far as that leaves the subject in sight.
    RectF view(Vec2 size, const RectF& bounds) const;

private:
    Vec2 _subject;
    Vec2 _center;
    Vec2 _shift; ///< What a zone adds to the centre.
    float _lookAhead = 0;
    float _restingHeight = 0; ///< It holds still through a jump, unless the jump goes far.
};

} // namespace cogwick
