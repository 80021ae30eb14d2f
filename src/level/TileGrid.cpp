#include "level/TileGrid.h"

#include "core/FromChars.h"
#include "core/PlainText.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace cogwick {
namespace {

constexpr std::string_view flipLetters = "xyd"; // In the order of their bits.

/// Calls visit(cell, count) for each word. Returns the first that makes no sense, if any does.
template <class Visit>
std::string_view forEachRun(std::string_view row, Visit visit) {
    constexpr std::string_view separators = " ,\t";
    while (true) {
        row.remove_prefix(std::min(row.find_first_not_of(separators), row.size()));
        const std::string_view word = row.substr(0, row.find_first_of(separators));
        if (word.empty()) {
            return {};
        }
        row.remove_prefix(word.size());
        std::uint32_t id = 0;
        std::size_t count = 1;
        unsigned flips = 0;
        std::from_chars_result read = std::from_chars(word.data(), endOf(word), id);
        for (; read.ptr != endOf(word) && flipLetters.find(*read.ptr) != std::string_view::npos;
             ++read.ptr) {
            flips |= 1U << flipLetters.find(*read.ptr);
        }
        if (read.ec == std::errc() && read.ptr != endOf(word) && *read.ptr == '*') {
            read = std::from_chars(read.ptr + 1, endOf(word), count);
        }
        if (read.ec != std::errc() || read.ptr != endOf(word) || id > Cell::maxId) {
            return word;
        }
        visit(Cell::of(id, flips), std::min(count, maxTiles + 1));
    }
}

std::size_t longestRow(std::span<const std::string> texts) {
    std::size_t longest = 0;
    for (const std::string& text : texts) {
        std::size_t length = 0;
        forEachRun(text, [&](Cell /*cell*/, std::size_t count) { length += count; });
        longest = std::max(longest, length);
    }
    return longest;
}

} // namespace

std::optional<std::string> faultInRow(std::string_view row) {
    const std::string_view word = forEachRun(row, [](Cell /*cell*/, std::size_t /*count*/) {});
    return word.empty()
               ? std::nullopt
               : std::optional("expected a tile such as 7, 7x or 7*20, found " + inQuotes(word));
}

std::size_t cellCount(std::span<const std::string> texts) {
    return std::min(longestRow(texts), maxTiles + 1) * texts.size();
}

TileGrid TileGrid::parse(std::span<const std::string> texts) {
    TileGrid grid{longestRow(texts), texts.size(), {}};
    grid.cells.reserve(grid.columns * grid.rows);
    for (const std::string& text : texts) {
        const std::size_t end = grid.cells.size() + grid.columns;
        forEachRun(text, [&](Cell cell, std::size_t count) {
            grid.cells.insert(grid.cells.end(), count, cell);
        });
        grid.cells.resize(end);
    }
    return grid;
}

std::size_t TileGrid::countCorners() const {
    const auto isFilled = [this](std::size_t column, std::size_t row) {
        return column < columns && row < rows &&
               at(column, row).id != 0; // -1 wraps, and is outside.
    };
    std::size_t corners = 0;
    for (std::size_t row = 0; row <= rows; ++row) {
        std::pair left{false, false};
        for (std::size_t column = 0; column <= columns; ++column) {
            const std::pair right{isFilled(column, row - 1), isFilled(column, row)};
            const bool isOdd = (left.first != left.second) != (right.first != right.second);
            corners += isOdd ? 1U : left != right && left.first != left.second ? 2U : 0U;
            left = right;
        }
    }
    return corners;
}

std::vector<std::string> TileGrid::toRows() const {
    std::vector<std::string> texts(rows);
    for (std::size_t row = 0; row < rows; ++row) {
        std::string& text = texts[row];
        for (std::size_t column = 0, end = 0; column < columns; column = end) {
            const Cell cell = at(column, row);
            while (end < columns && at(end, row) == cell) {
                ++end;
            }
            fmt::format_to(std::back_inserter(text), "{}{}", column > 0 ? " " : "",
                           std::uint32_t{cell.id});
            for (std::size_t bit = 0; bit < flipLetters.size(); ++bit) {
                text.append(cell.flips >> bit & 1U, flipLetters[bit]);
            }
            if (end - column > 1) {
                fmt::format_to(std::back_inserter(text), "*{}", end - column);
            }
        }
    }
    return texts;
}

} // namespace cogwick
