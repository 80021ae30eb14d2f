#pragma once

#include "game/art/GroundArt.h"
#include "game/art/Look.h"
#include "game/art/Mirror.h"

namespace cogwick {

/// A region of ground as its Look has it: filled with copies of an image, or else painted by
/// GroundArt. A flip turns the art over within the outline, which stays where the body is.
class GroundPicture {
public:
    /// One copy of an image has its top left corner at the look's `imageOffset`, in the world.
    GroundPicture(const Region& region, const Look& look, Substance substance,
                  GroundArt::Origin origin, const Level& level);

    /// `moved` is how far the ground is from where it was first placed.
    void draw(DrawList& list, Vec2 moved, float age) const;

private:
    void drawImage(DrawList& list, Vec2 moved, float age) const;
    void drawFlippedArt(DrawList& list, Vec2 moved) const;

    const Level& _level;
    Look _look;
    RectF _bounds;
    Region _outline;               ///< Only for an image.
    std::optional<GroundArt> _art; ///< Of the region's mirror image, if the look has flips.
    // These are brought up to date when drawn.
    mutable std::shared_ptr<const Painting> _painting; ///< The outline, or the art flipped back.
    mutable Vec2 _moved;
    mutable DrawList _unflipped;
};

} // namespace cogwick
