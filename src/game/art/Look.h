#pragma once

#include "cogwick/core/RenderableObject.h"
#include "cogwick/level/Level.h"

namespace cogwick {

/// What the fields that every entity has say about its picture. The level must outlive it.
struct Look {
    bool hidden = false;
    Color tint{};
    std::uint8_t flips = 0; ///< Of Cutout::Flip.

    const Artwork* artwork = nullptr;
    const ImageFile* image = nullptr;
    std::uint32_t tile = 0;
    Vec2 imageSize; ///< Zero if it isn't given.
    Vec2 imageOffset;
    bool startsTurned = false; ///< Its `facing` isn't the usual one for its type.

    static Look of(const LevelObject& object, const Level& level);

    bool hasImage() const { return image != nullptr || tile != 0; }
    /// Its image or tile, flipped, at that moment of any animation. A placeholder if it has none.
    Cutout cutoutAt(float time) const;
    /// The same, placed and tinted.
    Sprite imageOn(const RotatedRectF& pose, float time) const;
};

/// What `flip` does to built-in art of several parts.
enum class Flipping : std::uint8_t {
    Whole,   ///< Mirrors it about the object's centre.
    EachPart ///< Mirrors each sprite where it is.
};

/// Makes a new object hidden, or shows an image in its place, or tints and flips its own art. An
/// image is taken to face the way that its type usually starts, and turns when the object does.
void applyLook(RenderableObject& object, const Look& look, Flipping flipping);

/// Marks an object that sees to its Look itself, so that the scene doesn't call applyLook().
class AppliesOwnLook {};

} // namespace cogwick
