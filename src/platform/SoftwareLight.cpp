#include "platform/SoftwareLight.h"

#include <bit>
#include <cstring>

namespace cogwick {

#ifdef __GNUC__ // g++ and clang, which have vector types.

namespace {

/// Eight numbers that the processor works on at once: two channels of each of four pixels. Their
/// sums wrap round, so a negative step needs no sign.
using Lanes [[gnu::vector_size(16)]] = std::uint16_t;
constexpr int stripPixels = 4;
constexpr int cellSide = LightMap::cellPixels;
static_assert(cellSide * cellSide == 256, "so that blending four corners gives exact 256ths");

/// A colour for each of four pixels, parted so that every byte has room to be multiplied.
struct Channels {
    Lanes even;
    Lanes odd;
};

/// Colours that change evenly down a strip, in 256ths.
struct Ramp {
    Channels value;
    Channels step;
};

/// The colours at a cell's corners.
struct CellCorners {
    Channels topLeft;
    Channels topRight;
    Channels bottomLeft;
    Channels bottomRight;
};

[[gnu::always_inline]] inline Channels channelsOf(Color color, const SDL_PixelFormat& format) {
    const std::uint32_t pixel = std::uint32_t{color.r} << format.Rshift |
                                std::uint32_t{color.g} << format.Gshift |
                                std::uint32_t{color.b} << format.Bshift;
    using Pixels [[gnu::vector_size(16)]] = std::uint32_t;
    const auto lanes = std::bit_cast<Lanes>(Pixels{pixel, pixel, pixel, pixel});
    return {lanes & 0xFF, lanes >> 8};
}

/// `x` is how far each lane's pixel is from the cell's left side.
[[gnu::always_inline]] inline Ramp rampAt(const CellCorners& cell, Lanes x) {
    const auto across = [x](const Channels& left, const Channels& right) {
        return Channels{left.even * cellSide + (right.even - left.even) * x,
                        left.odd * cellSide + (right.odd - left.odd) * x};
    };
    const Channels top = across(cell.topLeft, cell.topRight);
    const Channels bottom = across(cell.bottomLeft, cell.bottomRight);
    return {{top.even * cellSide, top.odd * cellSide},
            {bottom.even - top.even, bottom.odd - top.odd}};
}

/// Goes down a strip and not along a row, so that both ramps stay in the processor's registers.
template <std::size_t Width>
[[gnu::always_inline]] inline void lightStrip(std::byte* pixels, int pitch, int rows, Ramp filter,
                                              Ramp haze) {
    for (int row = 0; row < rows; ++row, pixels += pitch) {
        Lanes lanes{};
        std::memcpy(&lanes, pixels, Width * sizeof(std::uint32_t));
        const Lanes even = (lanes & 0xFF) * (filter.value.even >> 8) + haze.value.even;
        const Lanes odd = (lanes >> 8) * (filter.value.odd >> 8) + haze.value.odd;
        lanes = even >> 8 | (odd & 0xFF00);
        std::memcpy(pixels, &lanes, Width * sizeof(std::uint32_t));
        filter.value.even += filter.step.even;
        filter.value.odd += filter.step.odd;
        haze.value.even += haze.step.even;
        haze.value.odd += haze.step.odd;
    }
}

void lightCell(SDL_Surface& surface, const LightMap& map, int column, int row) {
    const auto cornersIn = [&](const std::vector<Color>& colors) {
        const Color* top = colors.data() + std::ptrdiff_t{row} * map.points.width + column;
        const Color* bottom = top + map.points.width;
        const SDL_PixelFormat& format = *surface.format;
        return CellCorners{channelsOf(top[0], format), channelsOf(top[1], format),
                           channelsOf(bottom[0], format), channelsOf(bottom[1], format)};
    };
    const CellCorners filter = cornersIn(map.filter);
    const CellCorners haze = cornersIn(map.haze);
    const int width = std::min(cellSide, surface.w - column * cellSide);
    const int rows = std::min(cellSide, surface.h - row * cellSide);
    constexpr std::ptrdiff_t pixelBytes = sizeof(std::uint32_t);
    std::byte* pixels = static_cast<std::byte*>(surface.pixels) +
                        (std::ptrdiff_t{row} * surface.pitch + column * pixelBytes) * cellSide;

    Lanes x{0, 0, 1, 1, 2, 2, 3, 3};
    int done = 0;
    for (; done + stripPixels <= width; done += stripPixels, x += stripPixels) {
        lightStrip<stripPixels>(pixels + done * pixelBytes, surface.pitch, rows, rampAt(filter, x),
                                rampAt(haze, x));
    }
    for (; done < width; ++done, x += 1) { // What is left over at the picture's right side.
        lightStrip<1>(pixels + done * pixelBytes, surface.pitch, rows, rampAt(filter, x),
                      rampAt(haze, x));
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

#else

bool applyLightInPlace(SDL_Surface& /*surface*/, const LightMap& /*map*/) {
    return false;
}

#endif

} // namespace cogwick
