#pragma once

#include "game/joints/Link.h"

namespace cogwick {

class Linkage;

/// A rope or a chain. It has no shape, so the Linkage lists it for whatever may meet it: the hero's
/// hands, or fire.
class Cord {
public:
    /// Straight from end to end, in the world.
    struct Span {
        JointEnds ends;
        Vec2 onBase;
        Vec2 onPart;
        float length; ///< More than the distance while it is slack.

        /// How far from the part to the base its nearest point lies, from 0 to 1.
        float shareNearest(Vec2 point) const;
        Vec2 pointAt(float share) const { return lerp(onPart, onBase, share); }
    };

    Cord(Linkage& linkage, const RenderableObject& owner);
    virtual ~Cord();
    Cord(const Cord&) = delete;
    Cord& operator=(const Cord&) = delete;

    const RenderableObject& owner() const { return _owner; }
    /// Nothing while it holds nothing.
    virtual std::optional<Span> span() const = 0;
    /// Fire has eaten through it.
    virtual void burnThrough() = 0;

    /// The hero's hold on it.
    struct Grip {
        float fromPart; ///< m along it
        float pull;     ///< N
    };
    std::optional<Grip> grip;

protected:
    /// Where the hero's hands are in the picture that has the owner at that pose.
    Vec2 drawnHands(const RenderableObject& hero, const RotatedRectF& pose) const;

private:
    Linkage& _linkage;
    const RenderableObject& _owner;
};

/// From the hero's centre to where it holds a cord.
inline constexpr Vec2 handsOnCord{0, 0.55F};

} // namespace cogwick
