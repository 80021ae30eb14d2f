#pragma once

#include "import/reading/Node.h"
#include "level/TileGrid.h"

#include <fmt/format.h>

namespace cogwick::maps {

/// Counts the parts of a map against the limits that hold for every format.
class Allowance {
public:
    void takeObject(const Node& at) {
        if (++_objects > 200'000) {
            at.giveUp("passes the limit of 200,000 objects");
        }
    }
    /// Before there is memory for them.
    void takeCells(const Node& at, double columns, double rows) {
        _cells += std::max(columns, 1.0) * std::max(rows, 1.0);
        if (_cells > maxTiles) {
            at.giveUp(fmt::format(
                "its {} by {} cells pass the limit of 16 million tiles in all layers together",
                columns, rows));
        }
    }

private:
    std::size_t _objects = 0;
    double _cells = 0;
};

} // namespace cogwick::maps
