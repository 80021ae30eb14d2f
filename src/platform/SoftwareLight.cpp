#include "platform/SoftwareLight.h"

#include <array>
#include <bit>
#include <cstring>

namespace cogwick {
namespace {

constexpr int cellSide = LightMap::cellPixels;
constexpr std::size_t pixelBytes = 4;
static_assert(cellSide * cellSide == 256, "so that blending four corners gives exact 256ths");

// Compilers turn loops of a fixed length over such arrays into vector instructions.
using CellBytes = std::array<std::uint8_t, cellSide * pixelBytes>; ///< One row of a cell's pixels.
using CellSums = std::array<std::uint16_t, cellSide * pixelBytes>;

/// How far each byte's pixel is from the cell's left side.
constexpr CellSums columnOfByte = [] {
    CellSums columns{};
    for (std::size_t i = 0; i < columns.size(); ++i) {
        columns[i] = static_cast<std::uint16_t>(i / pixelBytes);
    }
    return columns;
}();

CellBytes rowFilledWith(Color color, const SDL_PixelFormat& format) {
    std::array<std::uint32_t, cellSide> pixels{};
    pixels.fill(std::uint32_t{color.r} << format.Rshift | std::uint32_t{color.g} << format.Gshift |
                std::uint32_t{color.b} << format.Bshift);
    return std::bit_cast<CellBytes>(pixels);
}

/// The colours of a cell, row by row, in 256ths. Sums wrap round, so a negative step needs no sign.
struct Ramp {
    /// `top` and `bottom` each point to the colours at a left and a right corner.
    Ramp(const Color* top, const Color* bottom, const SDL_PixelFormat& format) {
        const CellBytes topLeft = rowFilledWith(top[0], format);
        const CellBytes topRight = rowFilledWith(top[1], format);
        const CellBytes bottomLeft = rowFilledWith(bottom[0], format);
        const CellBytes bottomRight = rowFilledWith(bottom[1], format);
        for (std::size_t i = 0; i < value.size(); ++i) {
            const int x = columnOfByte[i];
            const int above = topLeft[i] * (cellSide - x) + topRight[i] * x;
            const int below = bottomLeft[i] * (cellSide - x) + bottomRight[i] * x;
            value[i] = static_cast<std::uint16_t>(above * cellSide);
            step[i] = static_cast<std::uint16_t>(below - above);
        }
    }

    CellSums value;
    CellSums step;
};

/// `pixels` is the cell's top left, and `pitch` the bytes from a row to the next.
void lightRows(std::uint8_t* __restrict pixels, int pitch, int rows, Ramp filter, Ramp haze) {
    for (int row = 0; row < rows; ++row, pixels += pitch) {
        for (std::size_t i = 0; i < filter.value.size(); ++i) {
            const auto lit =
                static_cast<std::uint16_t>(pixels[i] * (filter.value[i] >> 8) + haze.value[i]);
            pixels[i] = static_cast<std::uint8_t>(lit >> 8);
            filter.value[i] = static_cast<std::uint16_t>(filter.value[i] + filter.step[i]);
            haze.value[i] = static_cast<std::uint16_t>(haze.value[i] + haze.step[i]);
        }
    }
}

void lightCell(SDL_Surface& surface, const LightMap& map, int column, int row) {
    const auto rampOf = [&](const std::vector<Color>& colors) {
        const Color* top = colors.data() + std::ptrdiff_t{row} * map.points.width + column;
        return Ramp(top, top + map.points.width, *surface.format);
    };
    const int width = std::min(cellSide, surface.w - column * cellSide);
    const int rows = std::min(cellSide, surface.h - row * cellSide);
    std::uint8_t* pixels = static_cast<std::uint8_t*>(surface.pixels) +
                           std::ptrdiff_t{row} * cellSide * surface.pitch +
                           static_cast<std::size_t>(column) * sizeof(CellBytes);
    if (width == cellSide) {
        return lightRows(pixels, surface.pitch, rows, rampOf(map.filter), rampOf(map.haze));
    }
    // The picture's right side cuts this cell, so it is lit in a whole copy.
    std::array<CellBytes, cellSide> copy{};
    const std::size_t bytes = static_cast<std::size_t>(width) * pixelBytes;
    for (std::ptrdiff_t y = 0; y < rows; ++y) {
        std::memcpy(copy.data() + y, pixels + y * surface.pitch, bytes);
    }
    lightRows(reinterpret_cast<std::uint8_t*>(copy.data()), sizeof(CellBytes), rows,
              rampOf(map.filter), rampOf(map.haze));
    for (std::ptrdiff_t y = 0; y < rows; ++y) {
        std::memcpy(pixels + y * surface.pitch, copy.data() + y, bytes);
    }
}

} // namespace

bool applyLightInPlace(SDL_Surface& surface, const LightMap& map) {
    const Uint32 format = surface.format->format;
    if ((format != SDL_PIXELFORMAT_RGB888 && format != SDL_PIXELFORMAT_BGR888) ||
        map.points != LightMap::pointsFor(toVec2({surface.w, surface.h}))) {
        return false;
    }
    for (int row = 0; row * cellSide < surface.h; ++row) {
        for (int column = 0; column * cellSide < surface.w; ++column) {
            lightCell(surface, map, column, row);
        }
    }
    return true;
}

} // namespace cogwick
