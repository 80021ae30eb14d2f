#include "physics/GridOutlines.h"

namespace cogwick {
namespace {

struct Step {
    std::ptrdiff_t column;
    std::ptrdiff_t row;

    bool operator==(const Step&) const = default;

    Step operator+(Step other) const { return {column + other.column, row + other.row}; }
    // Rows count downward.
    Step left() const { return {row, -column}; }
    Step right() const { return {-row, column}; }
};

} // namespace

// It walks from cell to cell with open space on its right hand.
Region gridOutlines(const std::vector<bool>& filled, std::size_t columns) {
    constexpr Step west{-1, 0};
    const auto width = static_cast<std::ptrdiff_t>(columns);
    const auto indexOf = [&](Step cell) {
        return static_cast<std::size_t>(cell.row * width + cell.column);
    };
    const auto isFilled = [&](Step cell) {
        return cell.column >= 0 && cell.column < width && cell.row >= 0 &&
               indexOf(cell) < filled.size() && filled[indexOf(cell)];
    };
    Region outlines;
    std::vector<bool> topWalked(filled.size());
    for (std::ptrdiff_t index = 0; index < std::ssize(filled); ++index) {
        const Step start{index % width, index / width};
        if (!isFilled(start) || isFilled(start + west.right()) || topWalked[indexOf(start)]) {
            continue;
        }
        Polygon& outline = outlines.emplace_back();
        Step cell = start;
        Step heading = west;
        do {
            topWalked[indexOf(cell)] = topWalked[indexOf(cell)] || heading == west;
            const Step diagonal = heading + heading.right();
            const bool goesOn = isFilled(cell + heading);
            if (!goesOn || isFilled(cell + diagonal)) {
                outline.push_back(Vec2{static_cast<float>(2 * cell.column + 1 + diagonal.column),
                                       -static_cast<float>(2 * cell.row + 1 + diagonal.row)} /
                                  2);
                cell = goesOn ? cell + diagonal : cell;
                heading = goesOn ? heading.right() : heading.left();
            } else {
                cell = cell + heading;
            }
        } while (cell != start || heading != west);
    }
    return outlines;
}

} // namespace cogwick
