#pragma once

#include "tools/editor/Editor.h"
#include "tools/editor/TileLayer.h"

namespace cogwick {

/// One press of the button with the tile brush. The level changes only when it ends, since solid
/// tiles take too long to weld for every cell.
class TileStroke {
public:
    /// On the selected layer, or on a new one.
    TileStroke(Editor& editor, Vec2 point);

    void moveTo(Vec2 point);
    void finish();

    /// What it would cover, for showing it. A rectangle is one area.
    std::vector<RectF> areas() const;

private:
    std::vector<CellIndex> cells() const;

    Editor& _editor;
    TileLayer _layer;
    CellIndex _start;
    CellIndex _last;
    std::set<CellIndex> _passed;
};

/// Of the layer that the brush would paint on.
RectF cellUnder(const Editor& editor, Vec2 point);

} // namespace cogwick
