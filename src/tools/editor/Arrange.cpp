#include "tools/editor/Arrange.h"

#include "level/Placement.h"
#include "tools/editor/TileLayer.h"

#include <algorithm>

namespace cogwick::edits {
namespace {

using Words = std::vector<std::string>;

/// A layer's `flip` turns each tile where it is, so its rows are reversed too.
void mirrorRows(LevelObject& layer) {
    TileGrid grid = TileGrid::parse(layer.get<Words>("rows"));
    for (std::size_t row = 0; row < grid.rows; ++row) {
        const std::span cells = std::span(grid.cells).subspan(row * grid.columns, grid.columns);
        std::ranges::reverse(cells);
        for (Cell& cell : cells) {
            cell = Cell::of(cell.id, cell.id == 0 ? 0U : cell.flips ^ unsigned{Cutout::FlipX});
        }
    }
    layer.set("rows", grid.toRows());
}

/// Joints that have no place of their own follow their bodies.
Selection placedAmong(const LevelDocument& document, Selection selection) {
    std::erase_if(selection, [&](std::size_t index) {
        return !document.at(index).read || !document.at(index).read->hasPlace();
    });
    return selection;
}

} // namespace

void mirror(LevelDocument& document, const Shapes& shapes, const Selection& selection) {
    const Placement placement = Placement::mirrorAt(shapes.boundsOf(selection).center().x);
    for (const std::size_t index : selection) {
        const std::optional<LevelObject> before = document.at(index).read;
        if (!before) {
            continue;
        }
        LevelObject after = *before;
        placement.apply(after);
        if (after.role() == EntityRole::Prefab) {
            toggleFlipX(after);
        } else if (TileLayer::isOne(after.schema())) {
            mirrorRows(after);
            after.set("flip", before->get<Words>("flip"));
        }
        for (const FieldSpec& field : after.table()) {
            if (const FieldValue* value = after.find(field.key);
                value != nullptr && *value != *before->find(field.key)) {
                put(document, index, field.key,
                    *value == field.fallback ? std::nullopt : std::optional(*value));
            }
        }
    }
}

void alignEdges(LevelDocument& document, const Shapes& shapes, const Selection& selection,
                Vec2 side) {
    const auto reach = [&](const RectF& area) {
        return std::max(dot(area.min, side), dot(area.max, side));
    };
    const float edge = reach(shapes.boundsOf(selection));
    for (const std::size_t index : placedAmong(document, selection)) {
        move(document, {index}, side * (edge - reach(shapes.boundsOf({index}))));
    }
}

void alignMiddles(LevelDocument& document, const Shapes& shapes, const Selection& selection,
                  Vec2 axis) {
    const Vec2 middle = shapes.boundsOf(selection).center();
    for (const std::size_t index : placedAmong(document, selection)) {
        move(document, {index}, scaled(middle - shapes.boundsOf({index}).center(), axis));
    }
}

void spread(LevelDocument& document, const Shapes& shapes, const Selection& selection, Vec2 axis) {
    std::multimap<float, std::size_t> inOrder;
    for (const std::size_t index : placedAmong(document, selection)) {
        inOrder.emplace(dot(shapes.boundsOf({index}).center(), axis), index);
    }
    if (inOrder.size() < 3) {
        return;
    }
    const float first = inOrder.begin()->first;
    const float gap = (inOrder.rbegin()->first - first) / static_cast<float>(inOrder.size() - 1);
    float count = 0;
    for (const auto& [place, index] : inOrder) {
        move(document, {index}, axis * (first + gap * count++ - place));
    }
}

} // namespace cogwick::edits
