#include "game/art/Look.h"

#include "game/art/Mirror.h"
#include "level/Artwork.h"
#include "level/LookFields.h"

namespace cogwick {
namespace {

/// A skin that shows the object's own art, flipped and tinted.
class RestyledArt {
public:
    RestyledArt(const RenderableObject& object, const Look& look, Flipping flipping)
        : _object(object), _tint(look.tint), _flips(look.flips), _flipping(flipping) {}

    void operator()(DrawList& list, const RotatedRectF& pose, float /*age*/) {
        const std::size_t first = list.commands().size();
        if (_flips == 0) {
            _object.draw(list, pose);
        } else if (_flipping == Flipping::Whole) {
            drawMirrored(list, pose);
        } else {
            drawEachPartFlipped(list, pose);
        }
        list.tintFrom(first, _tint);
    }

private:
    void drawMirrored(DrawList& list, const RotatedRectF& pose) {
        const Mirror mirror{_flips, pose.center, pose.angle};
        // It is told the view and the size that the mirror will turn into the real ones.
        _unflipped.begin(mirror.inverse()(list.view()), list.ignoresParallax());
        _object.draw(_unflipped, {pose.center, flippedSize(pose.size, _flips), pose.angle});
        for (const DrawList::Command& command : _unflipped.commands()) {
            list.add(mirrored(command, mirror));
        }
    }

    void drawEachPartFlipped(DrawList& list, const RotatedRectF& pose) {
        _unflipped.begin(list.view(), list.ignoresParallax());
        _object.draw(_unflipped, pose);
        for (const DrawList::Command& command : _unflipped.commands()) {
            list.add(flippedInPlace(command, _flips));
        }
    }

    const RenderableObject& _object;
    Color _tint;
    std::uint8_t _flips;
    Flipping _flipping;
    DrawList _unflipped; ///< Kept for its memory.
};

} // namespace

Look Look::of(const LevelObject& object, const Level& level) {
    Look look;
    if (!hasLookFields(object)) {
        return look;
    }
    look.hidden = object.flag("hidden");
    look.tint = object.has("tint") ? parseColor(object.text("tint")).value_or(Color{}) : Color{};
    for (const std::string& axis : object.get<std::vector<std::string>>("flip")) {
        look.flips |= axis == "x"   ? Cutout::FlipX
                      : axis == "y" ? Cutout::FlipY
                                    : Cutout::FlipDiagonal;
    }
    look.artwork = level.artwork.get();
    if (look.artwork != nullptr && object.has("image")) {
        look.image = look.artwork->image(object.text("image")).file;
    } else if (look.artwork != nullptr && object.has("tile")) {
        look.tile = static_cast<std::uint32_t>(object.integer("tile"));
    }
    look.imageSize = object.has("imageSize") ? object.pair("imageSize") : Vec2{};
    look.imageOffset = object.pair("imageOffset");
    if (const FieldSpec* facing = object.spec("facing");
        facing != nullptr && facing->kind == FieldKind::Choice && facing->fallback) {
        look.startsTurned = object.text("facing") != std::get<std::string>(*facing->fallback);
    }
    return look;
}

Cutout Look::cutoutAt(float time) const {
    static const ImageFile none;
    return tile != 0 ? artwork->tile(Cell::of(tile, flips), time)
                     : Cutout{.file = image != nullptr ? image : &none, .flips = flips};
}

Sprite Look::imageOn(const RotatedRectF& pose, float time) const {
    return {.rect = {pose.toWorld(imageOffset), imageSize != Vec2{} ? imageSize : pose.size,
                     pose.angle},
            .tint = tint,
            .cutout = cutoutAt(time)};
}

void applyLook(RenderableObject& object, const Look& look, Flipping flipping) {
    if (look.hidden) {
        object.setSkin([](DrawList& /*list*/, const RotatedRectF& /*pose*/, float /*age*/) {}, 0);
    } else if (look.hasImage()) {
        const float imageFacing = look.startsTurned ? -object.facing() : object.facing();
        object.setSkin(
            [&object, look, imageFacing](DrawList& list, const RotatedRectF& pose, float age) {
                const Sprite image = look.imageOn(pose, age);
                const Mirror aboutFace{Cutout::FlipX, pose.center, pose.angle};
                list.add(object.facing() == imageFacing ? image : aboutFace(image));
            },
            length(look.imageOffset) + length(look.imageSize));
    } else if (look.tint != Color{} || look.flips != 0) {
        object.setSkin(RestyledArt(object, look, flipping), 0);
    }
}

} // namespace cogwick
