#include "import/map/StandIns.h"

#include "core/PlainText.h"
#include "import/map/EntityFields.h"
#include "import/map/MapToWorld.h"
#include "import/reading/ParseNumber.h"

#include <algorithm>

namespace cogwick::maps {
namespace {

void mirrorLike(LevelObject& entity, Cell tile) {
    // The player and the enemies look the way that they go, so a mirrored picture would walk
    // backward.
    if (entity.role() != EntityRole::Player && !isEnemy(entity.schema())) {
        setFlips(entity, tile);
    } else if ((tile.flips & Cutout::FlipX) != 0 && entity.spec("facing") != nullptr) {
        entity.set("facing", std::string("right"));
    }
}

} // namespace

bool isStandIn(const Map& map, std::uint32_t tileId) {
    const Tile* tile = map.tile(tileId);
    return tile != nullptr && tile->find(standInKey) != nullptr;
}

Vec2 shareFilled(const Map& map, std::uint32_t tileId) {
    if (!isStandIn(map, tileId)) {
        return {1, 1};
    }
    const auto share = [](std::string_view pixels, float whole) {
        return static_cast<float>(
            std::clamp(parseNumber(trimmed(pixels)).value_or(whole) / whole, 0.0, 1.0));
    };
    const std::string_view pair = map.tile(tileId)->find(standInKey)->value;
    const Vec2 whole = map.sizeOfTile(tileId);
    const std::size_t comma = pair.find(',');
    return comma == std::string_view::npos ? Vec2{1, 1}
                                           : Vec2{share(pair.substr(0, comma), whole.x),
                                                  share(pair.substr(comma + 1), whole.y)};
}

void fitToStandIn(LevelObject& entity, const Object& object, const RotatedRectF& rect,
                  const Map& map) {
    const bool isStretched = object.size != map.sizeOfTile(object.tile.id);
    const Vec2 size = isStretched ? scaled(rect.size, shareFilled(map, object.tile.id)) : Vec2{};
    fitToRect(entity, {rect.center, size, rect.angle});
    if (isStretched && isEnemy(entity.schema()) && entity.spec("size") != nullptr) {
        entity.set("size", tidy(size));
    }
    mirrorLike(entity, object.tile);
}

} // namespace cogwick::maps
