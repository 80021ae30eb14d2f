#include "tools/editor/TileStroke.h"

namespace cogwick {

namespace {

using Mode = TileBrush::Mode;

TileLayer layerInHand(const Editor& editor) {
    const LevelObject* object = editor.selectedObject();
    return object != nullptr && TileLayer::isOne(object->schema()) ? TileLayer(*object)
                                                                   : TileLayer();
}

} // namespace

RectF cellUnder(const Editor& editor, Vec2 point) {
    const TileLayer layer = layerInHand(editor);
    return layer.areaOf(layer.indexAt(point));
}

TileStroke::TileStroke(Editor& editor, Vec2 point)
    : _editor(editor), _layer(layerInHand(editor)), _start(_layer.indexAt(point)),
      _last(_start), _passed{_start} {}

// The pointer jumps, so the cells in between are painted too.
void TileStroke::moveTo(Vec2 point) {
    const CellIndex to = _layer.indexAt(point);
    const int steps = std::max(std::abs(to.column - _last.column), std::abs(to.row - _last.row));
    for (int step = 1; step <= steps; ++step) {
        _passed.insert(
            _layer.indexAt(lerp(_layer.areaOf(_last).center(), _layer.areaOf(to).center(),
                                static_cast<float>(step) / static_cast<float>(steps))));
    }
    _last = to;
}

std::vector<CellIndex> TileStroke::cells() const {
    if (_editor.brush.mode == Mode::Fill) {
        return _layer.regionAt(_last);
    }
    if (_editor.brush.mode != Mode::Rectangle) {
        return {_passed.begin(), _passed.end()};
    }
    constexpr int longestSide = 1000; // cells
    const auto towardLast = [](int start, int last) {
        return std::clamp(last, start - longestSide + 1, start + longestSide - 1);
    };
    const CellIndex last{towardLast(_start.column, _last.column),
                         towardLast(_start.row, _last.row)};
    std::vector<CellIndex> all;
    for (int row = std::min(_start.row, last.row); row <= std::max(_start.row, last.row); ++row) {
        for (int column = std::min(_start.column, last.column);
             column <= std::max(_start.column, last.column); ++column) {
            all.push_back({column, row});
        }
    }
    return all;
}

std::vector<RectF> TileStroke::areas() const {
    if (_editor.brush.mode == Mode::Rectangle) {
        return {_layer.areaOf(_start).united(_layer.areaOf(_last))};
    }
    std::vector<RectF> all;
    const bool followsPointer =
        _editor.brush.mode == Mode::Brush || _editor.brush.mode == Mode::Erase;
    for (const CellIndex index : followsPointer ? _passed : std::set{_last}) {
        all.push_back(_layer.areaOf(index));
    }
    return all;
}

void TileStroke::finish() {
    TileBrush& brush = _editor.brush;
    if (brush.mode == Mode::Pick) {
        brush = _layer.at(_last).id != 0 ? TileBrush{Mode::Brush, _layer.at(_last)} : brush;
        return;
    }
    const std::vector<CellIndex> painted = cells();
    const LevelObject* selected = _editor.selectedObject();
    const bool isNew = selected == nullptr || !TileLayer::isOne(selected->schema());
    if (painted.empty() || (isNew && brush.mode == Mode::Erase)) {
        _editor.status =
            "That works within a layer of tiles. The brush and the rectangle make it larger.";
    } else if (!_layer.paint(painted, brush.mode == Mode::Erase ? Cell{} : brush.cell)) {
        _editor.status = "A painted layer can't grow past a million cells. Start another.";
    } else {
        if (isNew) {
            _editor.selection = {
                edits::add(_editor.document, *_editor.placing.schema, {}, {{"solid", true}})};
        }
        _layer.writeTo(_editor.document, _editor.selected().value());
    }
}

} // namespace cogwick
