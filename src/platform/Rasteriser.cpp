#include "platform/Rasteriser.h"

#include "platform/Resample.h"

#include <SDL_image.h>
#include <pugixml.hpp>

#include <algorithm>
#include <span>
#include <sstream>
#include <utility>

namespace cogwick {
namespace {

std::string fillOf(Color color) {
    return fmt::format(R"(fill="#{:02x}{:02x}{:02x}" fill-opacity="{:.3f}")", color.r, color.g,
                       color.b, color.a / 255.0);
}

SdlPtr<SDL_Surface> rasteriseShapes(std::string_view shapes, PixelSize size) {
    return rasteriseSvg(
        fmt::format(R"(<svg width="{}" height="{}">{}</svg>)", size.width, size.height, shapes));
}

/// One of our own, which all have a viewBox. Null if the file is missing or is no SVG.
SdlPtr<SDL_Surface> rasteriseSvgFile(const std::filesystem::path& path, PixelSize size) {
    pugi::xml_document document;
    if (!document.load_file(path.c_str()) || !document.child("svg")) {
        return nullptr;
    }
    pugi::xml_node root = document.child("svg");
    const auto overrule = [&](const char* name, auto value) {
        root.remove_attribute(name);
        root.append_attribute(name) = value;
    };
    // IMG_LoadSizedSVG_RW keeps the proportions. Overruling the root's attributes gives any size.
    overrule("width", size.width);
    overrule("height", size.height);
    overrule("preserveAspectRatio", "none");
    std::ostringstream text;
    root.print(text, "", pugi::format_raw);
    return rasteriseSvg(text.str());
}

} // namespace

SdlPtr<SDL_Surface> withClearBorder(SdlPtr<SDL_Surface> image, int border) {
    if (border == 0) {
        return image;
    }
    auto framed =
        owned(SDL_CreateRGBSurfaceWithFormat(0, image->w + 2 * border, image->h + 2 * border, 32,
                                             image->format->format),
              "make an image");
    const auto row = [](const SdlPtr<SDL_Surface>& surface, int y) {
        return reinterpret_cast<std::uint32_t*>(static_cast<char*>(surface->pixels) +
                                                std::ptrdiff_t{y} * surface->pitch);
    };
    for (int y = 0; y < framed->h; ++y) {
        const int fromY = std::clamp(y - border, 0, image->h - 1);
        for (int x = 0; x < framed->w; ++x) {
            const int fromX = std::clamp(x - border, 0, image->w - 1);
            const bool inside = fromX == x - border && fromY == y - border;
            row(framed, y)[x] =
                row(image, fromY)[fromX] & (inside ? UINT32_MAX : ~image->format->Amask);
        }
    }
    return framed;
}

SdlPtr<SDL_Surface> rasteriseSvg(const std::string& svg) {
    const std::unique_ptr<SDL_RWops, int (*)(SDL_RWops*)> source(
        SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size())), SDL_RWclose);
    return SdlPtr<SDL_Surface>(source ? IMG_LoadSVG_RW(source.get()) : nullptr);
}

SdlPtr<SDL_Surface> rasteriseAsset(const std::filesystem::path& path, PixelSize size, int border) {
    SdlPtr<SDL_Surface> image = rasteriseSvgFile(path, size);
    if (!image) {
        throw std::runtime_error(
            fmt::format("{} is missing or is not an SVG image", path.string()));
    }
    return withClearBorder(std::move(image), border);
}

// By pixels, since the rasteriser can't clip: turned as vectors, what overhangs a viewBox would
// show.
SdlPtr<SDL_Surface> rasteriseTurnedAsset(const std::filesystem::path& path, PixelSize size,
                                         float radians) {
    constexpr int fineness = 2; // Each pixel is the mean of two by two of a finer picture.
    const SdlPtr<SDL_Surface> fine =
        rasteriseAsset(path, {fineness * size.width, fineness * size.height}, 0);
    const Vec2 extent = RotatedRectF{{}, toVec2(size), radians}.bounds().size();
    SdlPtr<SDL_Surface> turned =
        blankImage({static_cast<int>(extent.x + 1.5F), static_cast<int>(extent.y + 1.5F)});
    const Vec2 axis = rotated({1, 0}, radians);
    const auto pixelAt = [](const SdlPtr<SDL_Surface>& image, int x, int y) -> Color& {
        return static_cast<Color*>(image->pixels)[y * image->w + x];
    };
    for (int i = 0; i < turned->w * turned->h; ++i) {
        const int row = i / turned->w;
        const Vec2 center{static_cast<float>(2 * (i % turned->w) + 1 - turned->w),
                          static_cast<float>(2 * row + 1 - turned->h)};
        std::array<int, 4> sum{};
        for (const Vec2 offset :
             {Vec2{-0.5F, -0.5F}, Vec2{0.5F, -0.5F}, Vec2{-0.5F, 0.5F}, Vec2{0.5F, 0.5F}}) {
            const Vec2 at = axis * (center + offset).x + turnedLeft(axis) * (center + offset).y +
                            areaOf(*fine).center();
            if (at.x >= 0 && at.y >= 0 && at.x < static_cast<float>(fine->w) &&
                at.y < static_cast<float>(fine->h)) {
                const Color color = pixelAt(fine, static_cast<int>(at.x), static_cast<int>(at.y));
                sum = {sum[0] + color.r * color.a, sum[1] + color.g * color.a,
                       sum[2] + color.b * color.a, sum[3] + color.a};
            }
        }
        const auto mean = [&](std::size_t part) {
            return static_cast<std::uint8_t>(sum.at(part) / std::max(sum[3], 1));
        };
        pixelAt(turned, i % turned->w, row) = {mean(0), mean(1), mean(2),
                                               static_cast<std::uint8_t>(sum[3] / 4)};
    }
    return turned;
}

SdlPtr<SDL_Surface> rasteriseTintedAsset(const std::filesystem::path& path, PixelSize size,
                                         Color tint) {
    SdlPtr<SDL_Surface> image = rasteriseAsset(path, size, 0);
    for (Color& pixel :
         std::span(static_cast<Color*>(image->pixels),
                   static_cast<std::size_t>(image->w) * static_cast<std::size_t>(image->h))) {
        pixel = pixel.times(tint);
    }
    return image;
}

SdlPtr<SDL_Surface> rasterisePainting(const Painting& painting, const RectF& area, PixelSize size) {
    const float scale = static_cast<float>(size.width) / area.size().x;
    const RectF generous = area.grown(2 / scale); // Keeps the cut edges out of the picture.
    std::string shapes;
    for (const Painting::Coat& coat : painting.coats) {
        std::string path;
        for (const Polygon& outline : coat.outlines) {
            if (!RectF::covering(outline).overlaps(generous)) {
                continue;
            }
            char verb = 'M';
            for (const Vec2 point : clipPolygon(outline, generous)) {
                path += fmt::format("{}{:.2f} {:.2f}", std::exchange(verb, 'L'),
                                    (point.x - area.min.x) * scale, (area.max.y - point.y) * scale);
            }
            path += verb == 'L' ? "Z" : "";
        }
        if (!path.empty()) {
            shapes += fmt::format(R"(<path {} d="{}"/>)", fillOf(coat.color), path);
        }
    }
    return shapes.empty() ? nullptr : rasteriseShapes(shapes, size);
}

SdlPtr<SDL_Surface> rasteriseRoundedRect(PixelSize size, int radius, Color color) {
    return rasteriseShapes(fmt::format(R"(<rect width="{}" height="{}" rx="{}" {}/>)", size.width,
                                       size.height, radius, fillOf(color)),
                           size);
}

} // namespace cogwick
