#include "platform/Rasteriser.h"

#include "platform/DataFiles.h"

#include <SDL_image.h>

#include <algorithm>
#include <fstream>
#include <iterator>
#include <utility>

namespace cogwick {
namespace {

SdlPtr<SDL_Surface> rasterise(const std::string& svg) {
    SDL_RWops* source = SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size()));
    return SdlPtr<SDL_Surface>(IMG_LoadTyped_RW(source, SDL_TRUE, "SVG"));
}

SdlPtr<SDL_Surface> rasteriseShapes(std::string_view shapes, PixelSize size) {
    return rasterise(
        fmt::format(R"(<svg width="{}" height="{}">{}</svg>)", size.width, size.height, shapes));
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

SdlPtr<SDL_Surface> rasteriseSvgFile(const std::filesystem::path& path, PixelSize size) {
    std::ifstream file(path);
    std::string svg(std::istreambuf_iterator<char>(file), {});
    const std::size_t rootEnd = svg.find('>', svg.find("<svg"));
    if (rootEnd == std::string::npos) {
        return nullptr;
    }
    // IMG_LoadSizedSVG_RW keeps the proportions. Overruling the root's attributes gives any size.
    svg.insert(rootEnd, fmt::format(R"( width="{}" height="{}" preserveAspectRatio="none")",
                                    size.width, size.height));
    return rasterise(svg);
}

SdlPtr<SDL_Surface> rasteriseAsset(std::string_view name, PixelSize size, int border) {
    const std::filesystem::path path = dataFolder() / "assets" / fmt::format("{}.svg", name);
    SdlPtr<SDL_Surface> image = rasteriseSvgFile(path, size);
    if (!image) {
        throw std::runtime_error(
            fmt::format("{} is missing or is not an SVG image", path.string()));
    }
    return withClearBorder(std::move(image), border);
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
            const Color color = coat.color;
            shapes +=
                fmt::format(R"(<path fill="#{:02x}{:02x}{:02x}" fill-opacity="{:.3f}" d="{}"/>)",
                            color.r, color.g, color.b, color.a / 255.0, path);
        }
    }
    return shapes.empty() ? nullptr : rasteriseShapes(shapes, size);
}

SdlPtr<SDL_Surface> rasteriseRoundedRect(PixelSize size, int radius) {
    return rasteriseShapes(fmt::format(R"(<rect width="{}" height="{}" rx="{}" fill="#ffffff"/>)",
                                       size.width, size.height, radius),
                           size);
}

} // namespace cogwick
