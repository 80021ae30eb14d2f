#include "game/entities/Tiles.h"

#include "cogwick/game/CommonFields.h"
#include "game/art/Look.h"
#include "game/art/Parallax.h"
#include "game/entities/Terrain.h"
#include "level/Artwork.h"
#include "physics/GridOutlines.h"

#include <algorithm>

namespace cogwick {
namespace {

/// A grid laid over a rectangle.
struct Layout {
    TileGrid grid;
    Vec2 cell;

    explicit Layout(const LevelObject& object)
        : grid(TileGrid::parse(object.get<std::vector<std::string>>("rows"))),
          cell{object.pair("size").x / static_cast<float>(std::max<std::size_t>(grid.columns, 1)),
               object.pair("size").y / static_cast<float>(std::max<std::size_t>(grid.rows, 1))} {}

    Vec2 cornerAt(Vec2 topLeft, std::size_t column, std::size_t row) const {
        return topLeft +
               Vec2{cell.x * static_cast<float>(column), -cell.y * static_cast<float>(row)};
    }
    RectF areaAt(Vec2 topLeft, std::size_t column, std::size_t row, std::size_t cells = 1) const {
        return {cornerAt(topLeft, column, row + cells), cornerAt(topLeft, column + cells, row)};
    }
};

Vec2 topLeftOf(const RotatedRectF& rect) {
    return rect.center + Vec2{-rect.size.x, rect.size.y} / 2;
}

class TilePicture : public RenderableObject, public AppliesOwnLook {
public:
    TilePicture(PlatformerGameScene& scene, const LevelObject& object)
        : RenderableObject(scene.takeObjectId(), object.rect()),
          _artwork(scene.level().artwork.get()), _layout(object), _parallax(object) {
        setLayer(object.has("layer") ? object.integer("layer") : layers::ground);
        applyLook(*this, Look::of(object, scene.level()), Flipping::EachPart);
    }

    std::string_view type() const override { return "Tiles"; }
    bool isStill() const override { return true; }
    RectF drawBounds() const override {
        return _parallax.moves() ? everywhere : rect().bounds().grown(overhang());
    }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        constexpr float mostAcross = 700; // From farther away, one tile stands for several.
        const Vec2 topLeft = topLeftOf(pose) + _parallax.shiftIn(list);
        const RectF seen = list.view().grown(overhang());
        const auto index = [](float cells, std::size_t count) {
            return static_cast<std::size_t>(std::clamp(cells, 0.0F, static_cast<float>(count)));
        };
        const std::size_t left =
            index((seen.min.x - topLeft.x) / _layout.cell.x, _layout.grid.columns);
        const std::size_t right =
            index((seen.max.x - topLeft.x) / _layout.cell.x + 1, _layout.grid.columns);
        const std::size_t top = index((topLeft.y - seen.max.y) / _layout.cell.y, _layout.grid.rows);
        const std::size_t bottom =
            index((topLeft.y - seen.min.y) / _layout.cell.y + 1, _layout.grid.rows);
        const auto stride =
            1 + static_cast<std::size_t>(
                    std::sqrt(static_cast<float>((right - left) * (bottom - top))) / mostAcross);
        for (std::size_t row = top; row < bottom && _artwork != nullptr; row += stride) {
            for (std::size_t column = left; column < right; column += stride) {
                if (const Cell cell = _layout.grid.at(column, row); cell.id != 0) {
                    const RectF area =
                        _artwork->areaOf(cell, _layout.areaAt(topLeft, column, row, stride));
                    list.add(Sprite{.rect = {area.center(), area.size()},
                                    .cutout = _artwork->tile(cell, age())});
                }
            }
        }
    }

private:
    float overhang() const {
        return _artwork != nullptr ? _artwork->overhang() * length(_layout.cell) : 0;
    }

    const Artwork* _artwork;
    Layout _layout;
    Parallax _parallax;
};

std::optional<FieldFault> checkTiles(const LevelObject& object) {
    const Vec2 cell = Layout(object).cell;
    if (object.flag("solid") && std::min(cell.x, cell.y) < static_cast<float>(fields::minSize)) {
        return FieldFault{"size", "is too small for so many solid tiles; each needs 0.05 m"};
    }
    return std::nullopt;
}

RenderableObject& createTiles(PlatformerGameScene& scene, const LevelObject& object) {
    RenderableObject& picture = addTilePicture(scene, object);
    const Region region = object.flag("solid") ? tilesRegion(object, scene.level()) : Region{};
    return region.empty() ? picture : scene.add<Terrain>(object, region);
}

} // namespace

RenderableObject& addTilePicture(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<TilePicture>(object);
}

Region tilesRegion(const LevelObject& object, const Level& level) {
    const Layout layout(object);
    const Vec2 topLeft = topLeftOf(object.rect());
    std::vector<bool> whole(layout.grid.cells.size());
    std::vector<Region> shaped;
    for (std::size_t i = 0; i < whole.size(); ++i) {
        const Cell cell = layout.grid.cells[i];
        const bool hasShapes = cell.id != 0 && level.artwork && level.artwork->hasShapes(cell.id);
        whole[i] = cell.id != 0 && !hasShapes;
        if (hasShapes) {
            const RectF area =
                layout.areaAt(topLeft, i % layout.grid.columns, i / layout.grid.columns);
            std::ranges::transform(level.artwork->shapesOf(cell, area), std::back_inserter(shaped),
                                   regionInside);
        }
    }
    Region region = gridOutlines(whole, layout.grid.columns);
    for (Polygon& outline : region) {
        for (Vec2& corner : outline) {
            corner = topLeft + scaled(corner, layout.cell);
        }
    }
    if (shaped.empty()) {
        return region;
    }
    shaped.push_back(std::move(region));
    return WeldBudget().weldOrGather(shaped);
}

const EntityType& tilesType() {
    static const EntityType type{
        {"Tiles", "A grid of tiles from the level's `tilesets`.",
         fields::table(
             {{fields::position(),
               fields::size({4, 1}),
               {.key = "rows",
                .kind = FieldKind::TileRows,
                .fallback = std::vector<std::string>{"1*4"},
                .help = "Tile ids, from the top down. 0 is empty; x, y or d after an id flips it; "
                        "*N repeats it."},
               fields::flag("solid", false,
                            "Makes every tile collide, by its shapes or else as its cell.")},
              Parallax::fields(),
              fields::solid(Substance::Stone)}),
         checkTiles},
        createTiles};
    return type;
}

} // namespace cogwick
