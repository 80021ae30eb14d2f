#include "game/art/OwnImages.h"

#include "level/Artwork.h"

namespace cogwick {

Color tintOf(const LevelObject& object) {
    return object.has("tint") ? parseColor(object.text("tint")).value_or(Color{}) : Color{};
}

RenderableObject::Skin imageOf(const LevelObject& object, const Level& level) {
    // A type from outside may have keys of these names with meanings of its own.
    if (!level.artwork || object.spec("imageSize") == nullptr ||
        (!object.has("image") && !object.has("tile"))) {
        return {};
    }
    std::uint8_t flips = 0;
    for (const std::string& axis : object.get<std::vector<std::string>>("flip")) {
        flips |= axis == "x" ? Cutout::FlipX : axis == "y" ? Cutout::FlipY : Cutout::FlipDiagonal;
    }
    Cutout whole = object.has("image") ? level.artwork->image(object.text("image")) : Cutout{};
    whole.flips = flips;
    const Cell cell = Cell::of(
        object.has("tile") ? static_cast<std::uint32_t>(object.integer("tile")) : 0, flips);
    const Vec2 size = object.has("imageSize") ? object.pair("imageSize") : Vec2{};
    return [artwork = level.artwork.get(), whole, cell, size, offset = object.pair("imageOffset"),
            tint = tintOf(object)](DrawList& list, const RotatedRectF& pose, float age) {
        list.add(
            Sprite{.rect = {pose.toWorld(offset), size != Vec2{} ? size : pose.size, pose.angle},
                   .tint = tint,
                   .cutout = whole.file != nullptr ? whole : artwork->tile(cell, age)});
    };
}

void dress(RenderableObject& made, const LevelObject& object, const Level& level) {
    if (object.spec("imageSize") != nullptr && object.flag("hidden")) {
        made.setSkin([](DrawList& /*list*/, const RotatedRectF& /*pose*/, float /*age*/) {}, 0);
    } else if (RenderableObject::Skin skin =
                   object.type() != "Image" ? imageOf(object, level) : nullptr) {
        made.setSkin(std::move(skin),
                     length(object.pair("imageOffset")) +
                         (object.has("imageSize") ? length(object.pair("imageSize")) : 0));
    }
}

std::vector<FieldSpec> Parallax::fields() {
    return {
        {.key = "parallax",
         .kind = FieldKind::Vector,
         .fallback = Vec2{1, 1},
         .range = {-10, 10},
         .help = "How fast it passes by: less than 1 seems far away, and 0 stays with the camera."},
        {.key = "parallaxOrigin",
         .kind = FieldKind::Vector,
         .help = "Where the camera is when it is at `position`. By default there."}};
}

} // namespace cogwick
