#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace cogwick {

inline constexpr std::size_t maxTiles = 16'000'000;

/// What one cell shows. Id 0 is nothing.
struct Cell {
    static constexpr std::uint32_t maxId = (1U << 28U) - 1;

    std::uint32_t id : 28 = 0;
    std::uint32_t flips : 4 = 0; ///< Cutout::Flip bits.

    bool operator==(const Cell&) const = default;

    static Cell of(std::uint32_t id, unsigned flips) { return {id & maxId, flips & 7U}; }
};

/// Cells in rows from the top down.
struct TileGrid {
    std::size_t columns = 0;
    std::size_t rows = 0;
    std::vector<Cell> cells;

    /// From sound rows such as "0*12 5 5x". Short ones are filled up with nothing.
    static TileGrid parse(std::span<const std::string> texts);
    std::vector<std::string> toRows() const;
    /// Of the outlines round its filled cells.
    std::size_t countCorners() const;

    Cell& at(std::size_t column, std::size_t row) { return cells[row * columns + column]; }
    Cell at(std::size_t column, std::size_t row) const { return cells[row * columns + column]; }
};

std::optional<std::string> faultInRow(std::string_view row);
/// The cells that parse() would make, without making them.
std::size_t cellCount(std::span<const std::string> texts);

} // namespace cogwick
