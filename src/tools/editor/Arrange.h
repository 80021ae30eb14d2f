#pragma once

#include "tools/editor/Shapes.h"

// Edits that set several objects in order.
namespace cogwick::edits {

/// From left to right about their middle: places, shapes, spins, motors and pictures.
void mirror(LevelDocument& document, const Shapes& shapes, const Selection& selection);

/// `side` is 0 on the axis that stays, and -1 or 1 for an edge.
void alignEdges(LevelDocument& document, const Shapes& shapes, const Selection& selection,
                Vec2 side);
/// `axis` is (1, 0) or (0, 1).
void alignMiddles(LevelDocument& document, const Shapes& shapes, const Selection& selection,
                  Vec2 axis);
/// The outermost two stay, and the middles of all are evenly far apart.
void spread(LevelDocument& document, const Shapes& shapes, const Selection& selection, Vec2 axis);

} // namespace cogwick::edits
