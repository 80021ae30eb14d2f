#include "platform/ShapeFiller.h"

#include "platform/Resample.h"

#include <freetype/freetype.h>
#include <freetype/ftoutln.h>

#include <algorithm>
#include <bit>

namespace cogwick {
namespace {

Color paintedOver(Color below, Color paint) {
    const int showing = below.a * (255 - paint.a) / 255;
    const int alpha = paint.a + showing;
    const auto mix = [&](int under, int over) {
        const int sum = over * paint.a + under * showing;
        return static_cast<std::uint8_t>(alpha == 255 ? sum / 255 : sum / alpha);
    };
    return {mix(below.r, paint.r), mix(below.g, paint.g), mix(below.b, paint.b),
            static_cast<std::uint8_t>(alpha)};
}

struct Brush {
    SDL_Surface& image;
    Color color;
};

/// FreeType calls it with the runs of a row that the outlines cover alike.
void paintRuns(int y, int count, const FT_Span* runs, void* user) {
    const Brush& brush = *static_cast<const Brush*>(user);
    const std::span<Color> row = rowOf(brush.image, brush.image.h - 1 - y);
    for (const FT_Span& run : std::span(runs, static_cast<std::size_t>(count))) {
        Color paint = brush.color;
        paint.a = static_cast<std::uint8_t>(paint.a * run.coverage / 255);
        if (paint.a == 0) {
            continue;
        }
        // Most of a run lies on one colour, and needs only one sum.
        Color below{0, 0, 0, 0};
        Color result = paint;
        for (Color& pixel : row.subspan(static_cast<std::size_t>(run.x), run.len)) {
            if (std::bit_cast<std::uint32_t>(pixel) != std::bit_cast<std::uint32_t>(below)) {
                below = pixel;
                result = paintedOver(below, paint);
            }
            pixel = result;
        }
    }
}

} // namespace

std::vector<Polygon> clippedTo(const RectF& area, const std::vector<Polygon>& outlines) {
    std::vector<Polygon> clipped;
    for (const Polygon& outline : outlines) {
        const RectF bounds = RectF::covering(outline);
        if (area.contains(bounds.min) && area.contains(bounds.max)) {
            clipped.push_back(outline);
        } else if (bounds.overlaps(area)) {
            if (Polygon part = clipPolygon(outline, area); part.size() > 2) {
                clipped.push_back(std::move(part));
            }
        }
    }
    return clipped;
}

ShapeFiller::ShapeFiller() {
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) {
        throw std::runtime_error("can't start FreeType");
    }
    _library.reset(library, FT_Done_FreeType);
}

void ShapeFiller::fill(SDL_Surface& image, const std::vector<Polygon>& outlines, const RectF& area,
                       Color color) const {
    using Index = decltype(FT_Outline::n_points); // Its sign differs between versions.
    constexpr std::size_t mostPoints = 32'000;
    constexpr float widest = 512; // pixels: a wider row may overflow FreeType's buffer
    constexpr float unitsPerPixel = 64;
    const std::vector<Polygon> clipped = clippedTo(area.grown(1), outlines);
    std::size_t count = 0;
    for (const Polygon& outline : clipped) {
        count += outline.size();
    }
    if ((count > mostPoints || area.size().x > widest) && area.size().x > 1) {
        const float middle = std::floor(area.center().x);
        fill(image, clipped, {area.min, {middle, area.max.y}}, color);
        fill(image, clipped, {{middle, area.min.y}, area.max}, color);
        return;
    }

    std::vector<FT_Vector> points;
    std::vector<Index> lastPoints;
    for (const Polygon& outline : clipped) {
        // In one column of pixels, every so many of so many points will do.
        for (std::size_t i = 0; i < outline.size() && points.size() < mostPoints;
             i += count / mostPoints + 1) {
            points.push_back({std::lround(outline[i].x * unitsPerPixel),
                              std::lround(outline[i].y * unitsPerPixel)});
        }
        lastPoints.push_back(static_cast<Index>(points.size() - 1));
        if (points.size() == mostPoints) {
            break;
        }
    }
    std::vector<std::remove_pointer_t<decltype(FT_Outline::tags)>> tags(points.size(),
                                                                        FT_CURVE_TAG_ON);
    FT_Outline outline{static_cast<Index>(lastPoints.size()),
                       static_cast<Index>(points.size()),
                       points.data(),
                       tags.data(),
                       lastPoints.data(),
                       FT_OUTLINE_NONE};
    Brush brush{image, color};
    FT_Raster_Params params{};
    params.flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP;
    params.gray_spans = paintRuns;
    params.user = &brush;
    params.clip_box = {std::lround(area.min.x), std::lround(area.min.y), std::lround(area.max.x),
                       std::lround(area.max.y)};
    FT_Outline_Render(_library.get(), &outline, &params);
}

SdlPtr<SDL_Surface> ShapeFiller::rasterise(const Painting& painting, const RectF& area,
                                           PixelSize size) const {
    const float scale = static_cast<float>(size.width) / area.size().x;
    SdlPtr<SDL_Surface> image;
    for (const Painting::Coat& coat : painting.coats) {
        std::vector<Polygon> outlines = clippedTo(area.grown(2 / scale), coat.outlines);
        for (Polygon& outline : outlines) {
            for (Vec2& point : outline) {
                point = (point - area.min) * scale;
            }
        }
        if (!outlines.empty()) {
            image = image ? std::move(image) : blankImage(size);
            fill(*image, outlines, {{}, toVec2(size)}, coat.color);
        }
    }
    return image;
}

SdlPtr<SDL_Surface> ShapeFiller::roundedRect(PixelSize size, int radius, Color color) const {
    const Vec2 half = toVec2(size) / 2;
    const Vec2 radii{std::min(static_cast<float>(radius), half.x),
                     std::min(static_cast<float>(radius), half.y)};
    const int steps = std::clamp(radius, 4, 32); // For each corner.
    Polygon outline;
    for (const Vec2 corner : {Vec2{1, 1}, Vec2{-1, 1}, Vec2{-1, -1}, Vec2{1, -1}}) {
        for (int i = 0; i <= steps; ++i) {
            const float angle = angleOf(corner) +
                                pi / 2 * (static_cast<float>(i) / static_cast<float>(steps) - 0.5F);
            outline.push_back(half + scaled(corner, half - radii) +
                              scaled(rotated({1, 0}, angle), radii));
        }
    }
    SdlPtr<SDL_Surface> image = blankImage(size);
    fill(*image, {outline}, {{}, toVec2(size)}, color);
    return image;
}

} // namespace cogwick
