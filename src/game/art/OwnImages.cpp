#include "game/art/OwnImages.h"

#include "level/Artwork.h"
#include "level/LookFields.h"

namespace cogwick {

Color tintOf(const LevelObject& object) {
    return object.has("tint") ? parseColor(object.text("tint")).value_or(Color{}) : Color{};
}

RenderableObject::Skin imageOf(const LevelObject& object, const Level& level) {
    if (!level.artwork || !hasLookFields(object) || (!object.has("image") && !object.has("tile"))) {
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
    if (hasLookFields(object) && object.flag("hidden")) {
        made.setSkin([](DrawList& /*list*/, const RotatedRectF& /*pose*/, float /*age*/) {}, 0);
    } else if (RenderableObject::Skin skin =
                   object.type() != "Image" ? imageOf(object, level) : nullptr) {
        made.setSkin(std::move(skin),
                     length(object.pair("imageOffset")) +
                         (object.has("imageSize") ? length(object.pair("imageSize")) : 0));
    }
}

} // namespace cogwick
