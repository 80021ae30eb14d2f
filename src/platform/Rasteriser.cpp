#include "platform/Rasteriser.h"

#include "platform/Resample.h"

#include <SDL_image.h>
#include <pugixml.hpp>

#include <algorithm>
#include <span>
#include <sstream>

namespace cogwick {
namespace {

/// One of our own, which all have a viewBox. Null if the file is missing or is no SVG.
SdlPtr<SDL_Surface> rasteriseSvgFile(const std::filesystem::path& path, PixelSize size, Rows rows) {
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
    overrule("height", rows.end - rows.first);
    if (rows.end - rows.first < size.height) {
        std::array<double, 4> box{};
        std::istringstream numbers(root.attribute("viewBox").value());
        auto& [left, top, width, height] = box;
        numbers >> left >> top >> width >> height;
        const double row = height / size.height;
        overrule("viewBox", fmt::format("{:f} {:f} {:f} {:f}", left, top + row * rows.first, width,
                                        row * (rows.end - rows.first))
                                .c_str());
    }
    overrule("preserveAspectRatio", "none");
    std::ostringstream text;
    root.print(text, "", pugi::format_raw);
    return rasteriseSvg(text.str());
}

} // namespace

SdlPtr<SDL_Surface> withClearBorder(const SDL_Surface& image, bool above, bool below) {
    const int top = above ? 1 : 0;
    auto framed =
        owned(SDL_CreateRGBSurfaceWithFormat(0, image.w + 2, top + image.h + (below ? 1 : 0), 32,
                                             image.format->format),
              "make an image");
    const auto row = [](const SDL_Surface& surface, int y) {
        return std::span(reinterpret_cast<std::uint32_t*>(rowOf(surface, y).data()),
                         static_cast<std::size_t>(surface.w));
    };
    const auto cleared = [mask = ~image.format->Amask](std::uint32_t pixel) {
        return pixel & mask;
    };
    for (int y = 0; y < framed->h; ++y) {
        const int fromY = std::clamp(y - top, 0, image.h - 1);
        const std::span<const std::uint32_t> from = row(image, fromY);
        const std::span<std::uint32_t> to = row(*framed, y);
        if (fromY == y - top) {
            std::ranges::copy(from, to.begin() + 1);
        } else {
            std::ranges::transform(from, to.begin() + 1, cleared);
        }
        to.front() = cleared(from.front());
        to.back() = cleared(from.back());
    }
    return framed;
}

SdlPtr<SDL_Surface> rasteriseSvg(const std::string& svg) {
    const std::unique_ptr<SDL_RWops, int (*)(SDL_RWops*)> source(
        SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size())), SDL_RWclose);
    return SdlPtr<SDL_Surface>(source ? IMG_LoadSVG_RW(source.get()) : nullptr);
}

SdlPtr<SDL_Surface> rasteriseAsset(const std::filesystem::path& path, PixelSize size,
                                   std::optional<Rows> rows) {
    SdlPtr<SDL_Surface> image = rasteriseSvgFile(path, size, rows.value_or(Rows{0, size.height}));
    if (!image) {
        throw std::runtime_error(
            fmt::format("{} is missing or is not an SVG image", path.string()));
    }
    return image;
}

// By pixels, since the rasteriser can't clip: turned as vectors, what overhangs a viewBox would
// show.
SdlPtr<SDL_Surface> rasteriseTurnedAsset(const std::filesystem::path& path, PixelSize size,
                                         float radians) {
    constexpr int fineness = 2; // Each pixel is the mean of two by two of a finer picture.
    const SdlPtr<SDL_Surface> fine =
        rasteriseAsset(path, {fineness * size.width, fineness * size.height});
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

SdlPtr<SDL_Surface> tintedImage(SdlPtr<SDL_Surface> image, Color tint) {
    for (Color& pixel :
         std::span(static_cast<Color*>(image->pixels),
                   static_cast<std::size_t>(image->w) * static_cast<std::size_t>(image->h))) {
        pixel = pixel.times(tint);
    }
    return image;
}

} // namespace cogwick
