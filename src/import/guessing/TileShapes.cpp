#include "import/guessing/TileShapes.h"

#include "image/ImageReader.h"
#include "import/guessing/Words.h"

namespace cogwick::maps {

const Bitmap* TileShapes::bitmapOf(const Image& image) {
    constexpr float mostPixels = 48e6;
    const auto [entry, isNew] = _bitmaps.try_emplace(image.path);
    if (isNew && !image.path.empty() && (_pixels += image.size.x * image.size.y) <= mostPixels) {
        try {
            const ImageFile file = _source.image(_folder / image.path);
            checkImageFile(file);
            entry->second = readBitmap(file);
        } catch (const ImageError&) {
            return nullptr; // Whoever shows the image warns of it.
        }
    }
    return entry->second ? &*entry->second : nullptr;
}

const TileForm& TileShapes::formOf(std::uint32_t id) {
    constexpr std::size_t mostForms = 20'000;
    static const TileForm unknown;
    if (const auto known = _forms.find(id); known != _forms.end()) {
        return known->second;
    }
    const Tileset* tileset = _map.tilesetOf(id);
    if (!_isForeign || tileset == nullptr || id - tileset->first >= tileset->count ||
        _forms.size() == mostForms) {
        return unknown;
    }
    const Tile* tile = _map.tile(id);
    const bool hasOwnImage = tile != nullptr && tile->image.exists();
    const Image& image = hasOwnImage ? tile->image : tileset->image;
    const std::uint32_t row = (id - tileset->first) / tileset->columns;
    const std::uint32_t column = (id - tileset->first) % tileset->columns;
    const Vec2 corner =
        Vec2{1, 1} * tileset->margin + scaled({static_cast<float>(column), static_cast<float>(row)},
                                              tileset->tileSize + Vec2{1, 1} * tileset->spacing);
    const Bitmap* bitmap = bitmapOf(image);
    return _forms[id] = bitmap == nullptr
                            ? unknown
                            : formOfTile(*bitmap,
                                         hasOwnImage ? tile->part
                                                     : RectF{corner, corner + tileset->tileSize},
                                         image.transparent);
}

bool TileShapes::isSlopeByName(std::uint32_t id) const {
    const Tile* tile = _map.tile(id);
    return _isForeign && tile != nullptr && tile->image.color && mentions(*tile, {"slope", "ramp"});
}

std::vector<Polygon> TileShapes::shapesOf(std::uint32_t id, Role role) {
    if (std::vector<Polygon> given = _map.unitShapesOf(id); !given.empty()) {
        return given;
    }
    if (isSlopeByName(id)) {
        return {{{0, 0}, {1, 0}, {1, 1}}};
    }
    const TileForm& form = formOf(id);
    if (form.kind == TileForm::Kind::Unknown || form.hull.empty()) {
        return {};
    }
    if (!form.ground.empty() && role != Role::Hazard) {
        return {form.ground};
    }
    // Ground with ragged edges still fills its tile, or it would be full of cracks.
    const bool isWhole =
        role == Role::Solid || (role != Role::Hazard && form.kind == TileForm::Kind::Block);
    return {isWhole ? Polygon{{0, 0}, {1, 0}, {1, 1}, {0, 1}} : form.hull};
}

} // namespace cogwick::maps
