#include "import/guessing/Sketch.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace cogwick::maps {

void Sketch::add(const LevelObject& entity) {
    using enum Kind;
    const std::string_view type = entity.type();
    if (type == "Spikes" && entity.has("outline") && !entity.has("mount")) {
        add(entity.points("outline"), Hazard);
    } else if (type == "Spikes" && !entity.has("mount")) {
        add(entity.rect(), Hazard);
    } else if (type == "Block" || type == "Crumble") {
        add(entity.rect(), entity.flag("oneWay") ? OneWay : Solid);
    } else if (type == "Terrain") {
        Polygon outline = entity.points("points");
        if (!entity.flag("closed")) { // An open line is the top of ground that lies below it.
            const float bottom = entity.extent().min.y - 1;
            outline.insert(outline.end(),
                           {{outline.back().x, bottom}, {outline.front().x, bottom}});
        }
        add(std::move(outline), entity.flag("oneWay") ? OneWay : Solid);
    } else if (type == "Ladder" || type == "Water") {
        add(entity.rect(), Climbable);
    } else if (type == "Spring") {
        add(RotatedRectF{entity.pair("position"), {1.2F, 0.5F}}, Spring);
    } else if (type == "Platform" && !entity.flag("sensor")) {
        addPlatform(entity);
    } else if (type == "Portal") {
        _portals.push_back({std::string(entity.name()),
                            entity.has("target") ? entity.text("target") : "",
                            entity.pair("position")});
    }
}

void Sketch::addPlatform(const LevelObject& platform) {
    add(platform.rect(), Kind::OneWay);
    const Vec2 top{0, platform.rect().size.y / 2};
    Vec2 last = platform.pair("position");
    for (const Vec2 next : platform.points("path")) {
        const Vec2 from = std::exchange(last, next);
        add(RotatedRectF{lerp(from, next, 0.5F) + top,
                         {length(next - from) + 1, 1},
                         angleOf(next - from)},
            Kind::Climbable);
    }
}

void Sketch::add(const RotatedRectF& rect, Kind kind) {
    const std::array corners = rect.corners();
    add(Polygon(corners.begin(), corners.end()), kind);
}

void Sketch::add(Polygon outline, Kind kind) {
    const RectF bounds = RectF::covering(outline);
    _shapes.push_back({std::move(outline), bounds, kind});
}

void Sketch::add(TileGrid grid, Vec2 topLeft, Vec2 cell, const Artwork& artwork) {
    _grids.push_back({std::move(grid), topLeft, cell, &artwork});
}

std::vector<Sketch::Span> Sketch::spansAt(float x) const {
    std::vector<Span> spans;
    // The line goes into an outline at one crossing, and comes out at the next.
    const auto cut = [&](const Polygon& outline, Kind kind) {
        std::vector<float> crossings;
        Vec2 from = outline.back();
        for (const Vec2 to : outline) {
            if ((from.x <= x) != (to.x <= x)) {
                crossings.push_back(std::lerp(from.y, to.y, (x - from.x) / (to.x - from.x)));
            }
            from = to;
        }
        std::ranges::sort(crossings);
        for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
            spans.push_back({crossings[i], crossings[i + 1], kind});
        }
    };
    for (const Shape& shape : _shapes) {
        if (shape.bounds.min.x <= x && x <= shape.bounds.max.x) {
            cut(shape.outline, shape.kind);
        }
    }
    for (const auto& [grid, topLeft, cell, artwork] : _grids) {
        const float column = std::floor((x - topLeft.x) / cell.x);
        for (std::size_t row = 0;
             row < grid.rows && column >= 0 && column < static_cast<float>(grid.columns); ++row) {
            const Vec2 corner = topLeft + scaled({column, -static_cast<float>(row + 1)}, cell);
            if (const Cell tile = grid.at(static_cast<std::size_t>(column), row); tile.id != 0) {
                for (const Polygon& outline : artwork->shapesOf(tile, {corner, corner + cell})) {
                    cut(outline, Kind::Solid);
                }
            }
        }
    }
    std::ranges::sort(spans, {}, &Span::low);
    return spans;
}

} // namespace cogwick::maps
