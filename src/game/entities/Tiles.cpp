#include "cogwick/game/CommonFields.h"
#include "game/art/Look.h"
#include "game/art/Parallax.h"
#include "game/entities/Terrain.h"
#include "level/Artwork.h"
#include "physics/GridOutlines.h"

#include "cogwick/game/PlatformerGameScene.h"
#include "game/art/Blending.h"
#include "game/scene/GroundRules.h"
#include <algorithm>

namespace cogwick {
namespace {

Vec2 cellSizeOf(const LevelObject& object) {
    const auto& texts = object.get<std::vector<std::string>>("rows");
    const std::size_t rows = std::max<std::size_t>(texts.size(), 1);
    const std::size_t columns = std::max<std::size_t>(cellCount(texts) / rows, 1);
    const Vec2 size = object.pair("size");
    return {size.x / static_cast<float>(columns), size.y / static_cast<float>(rows)};
}

/// A grid laid over a rectangle.
struct Layout {
    TileGrid grid;
    Vec2 cell;

    explicit Layout(const LevelObject& object)
        : grid(TileGrid::parse(object.get<std::vector<std::string>>("rows"))),
          cell(cellSizeOf(object)) {}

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
    TilePicture(PlatformerGameScene& scene, const LevelObject& object,
                std::shared_ptr<const Layout> layout)
        : RenderableObject(scene.takeObjectId(), object.rect()),
          _artwork(scene.level().artwork.get()), _layout(std::move(layout)), _parallax(object),
          _blend(blendOf(object)) {
        setLayer(object.has("layer") ? object.integer("layer") : layers::ground);
        applyLook(*this, Look::of(object, scene.level()), Flipping::EachPart);
    }

    std::string_view type() const override { return "Tiles"; }
    bool isStill() const override { return true; }
    RectF drawBounds() const override {
        return _parallax.moves() ? everywhere : rect().bounds().grown(overhang());
    }

    Vec2 parallaxShift(const RectF& view) const override { return _parallax.shiftIn(view); }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        constexpr float mostAcross = 700; // From farther away, one tile stands for several.
        const Vec2 topLeft = topLeftOf(pose) + _parallax.shiftIn(list);
        const RectF seen = list.view().grown(overhang());
        const auto index = [](float cells, std::size_t count) {
            return static_cast<std::size_t>(std::clamp(cells, 0.0F, static_cast<float>(count)));
        };
        const std::size_t left =
            index((seen.min.x - topLeft.x) / _layout->cell.x, _layout->grid.columns);
        const std::size_t right =
            index((seen.max.x - topLeft.x) / _layout->cell.x + 1, _layout->grid.columns);
        const std::size_t top =
            index((topLeft.y - seen.max.y) / _layout->cell.y, _layout->grid.rows);
        const std::size_t bottom =
            index((topLeft.y - seen.min.y) / _layout->cell.y + 1, _layout->grid.rows);
        const auto stride =
            1 + static_cast<std::size_t>(
                    std::sqrt(static_cast<float>((right - left) * (bottom - top))) / mostAcross);
        for (std::size_t row = top; row < bottom && _artwork != nullptr; row += stride) {
            for (std::size_t column = left; column < right; column += stride) {
                if (const Cell cell = _layout->grid.at(column, row); cell.id != 0) {
                    const RectF area =
                        _artwork->areaOf(cell, _layout->areaAt(topLeft, column, row, stride));
                    list.add(Sprite{.rect = {area.center(), area.size()},
                                    .cutout = _artwork->tile(cell, age()),
                                    .blend = _blend});
                }
            }
        }
    }

private:
    float overhang() const {
        return _artwork != nullptr ? _artwork->overhang() * length(_layout->cell) : 0;
    }

    const Artwork* _artwork;
    std::shared_ptr<const Layout> _layout;
    Parallax _parallax;
    Blend _blend;
};

std::optional<FieldFault> checkTiles(const LevelObject& object) {
    const Vec2 cell = cellSizeOf(object);
    if (object.flag("solid") && std::min(cell.x, cell.y) < static_cast<float>(fields::minSize)) {
        return FieldFault{"size", "is too small for so many solid tiles; each needs 0.05 m"};
    }
    return std::nullopt;
}

/// What the layer fills if it is solid, as outlines with no joins to snag on.
Region tilesRegion(const LevelObject& object, const Layout& layout, const Level& level) {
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

RenderableObject& createTiles(PlatformerGameScene& scene, const LevelObject& object) {
    const auto layout = std::make_shared<const Layout>(object);
    RenderableObject& picture = scene.add<TilePicture>(object, layout);
    const Region region =
        object.flag("solid") ? tilesRegion(object, *layout, scene.level()) : Region{};
    return region.empty() ? picture : scene.add<Terrain>(object, region, std::nullopt);
}

TracedGround traceTiles(const LevelObject& object, const Level& level) {
    const auto layout = std::make_shared<const Layout>(object);
    return {tilesRegion(object, *layout, level), [&object, layout](PlatformerGameScene& scene) {
                scene.add<TilePicture>(object, layout);
            }};
}

constexpr GroundRules tilesRules{
    .create = createTiles,
    .isSolid = [](const LevelObject& object) { return object.flag("solid"); },
    .trace = traceTiles};

} // namespace

const EntityType& tilesType() {
    static const EntityType type{
        {.type = "Tiles",
         .help = "A grid of tiles from the level's `tilesets`.",
         .fields = fields::table(
             {{fields::position(),
               fields::size({4, 1}),
               {.key = "rows",
                .kind = FieldKind::TileRows,
                .fallback = std::vector<std::string>{"1*4"},
                .help = "Tile ids, from the top down. 0 is empty; x, y or d after an id flips it; "
                        "*N repeats it."},
               fields::flag("solid", false,
                            "Makes every tile collide, by its shapes or else as its cell."),
               fields::blend()},
              Parallax::fields(),
              fields::solid(Substance::Stone)}),
         .check = checkTiles,
         .synonyms = "tilemap tilelayer",
         .body = EntityBody::Fixed},
        createTiles,
        {.group = "Ground", .picture = "editor/tiles", .isBackground = true},
        &tilesRules};
    return type;
}

} // namespace cogwick
