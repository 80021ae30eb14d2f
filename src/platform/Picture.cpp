#include "platform/Picture.h"

#include <SDL_image.h>

#include <algorithm>

namespace cogwick {
namespace {

std::string pngOf(SDL_Surface& surface) {
    // Into memory, because SDL_image doesn't notice when writing to a file fails.
    std::string bytes;
    SDL_RWops sink{};
    sink.hidden.unknown.data1 = &bytes;
    sink.write = [](SDL_RWops* self, const void* data, std::size_t size, std::size_t count) {
        static_cast<std::string*>(self->hidden.unknown.data1)
            ->append(static_cast<const char*>(data), size * count);
        return count;
    };
    if (IMG_SavePNG_RW(&surface, &sink, SDL_FALSE) != 0) {
        throwSdlError("encode the picture");
    }
    return bytes;
}

void paintOver(Picture& picture, Uint8 grey, const DrawList& list) {
    Renderer& renderer = picture.renderer();
    renderer.beginFrame();
    SDL_SetRenderDrawColor(renderer.sdl(), grey, grey, grey, 255);
    SDL_RenderClear(renderer.sdl());
    renderer.draw(list);
}

/// The colour and opacity of a paint that looks like this over black and over white.
Color unblended(Color onBlack, Color onWhite) {
    constexpr int roundingError = 8; // Of the blending, which would leave a faint veil.
    const int alpha = std::min(255 - (onWhite.g - onBlack.g), 255);
    if (alpha <= roundingError) {
        return {0, 0, 0, 0};
    }
    const auto channel = [&](int darkened) {
        return static_cast<std::uint8_t>(std::min(darkened * 255 / alpha, 255));
    };
    return {channel(onBlack.r), channel(onBlack.g), channel(onBlack.b),
            static_cast<std::uint8_t>(alpha)};
}

} // namespace

Picture::Picture(const DataFolders& data, PixelSize size)
    : _surface(owned(
          SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 32, SDL_PIXELFORMAT_RGB888),
          "make a picture")),
      _renderer(owned(SDL_CreateSoftwareRenderer(_surface.get()), "make a renderer"), data,
                [surface = _surface.get()] { return surface; }) {}

Color Picture::colorAt(int x, int y) {
    const SDL_Rect pixel{x, y, 1, 1};
    Color color;
    SDL_RenderReadPixels(_renderer.sdl(), &pixel, SDL_PIXELFORMAT_RGBA32, &color, sizeof color);
    return color;
}

std::string Picture::png() {
    SDL_RenderFlush(_renderer.sdl());
    const auto opaque = owned(SDL_ConvertSurfaceFormat(_surface.get(), SDL_PIXELFORMAT_RGB24, 0),
                              "convert the picture");
    return pngOf(*opaque);
}

std::string transparentPng(const DataFolders& data, PixelSize size, const DrawList& list) {
    // A Picture is opaque, so it is drawn twice. The more that the ground shows through a pixel,
    // the more that pixel differs between the two.
    Picture onBlack(data, size);
    Picture onWhite(data, size);
    paintOver(onBlack, 0, list);
    paintOver(onWhite, 255, list);
    std::vector<Color> pixels;
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            pixels.push_back(unblended(onBlack.colorAt(x, y), onWhite.colorAt(x, y)));
        }
    }
    return pngOf(
        *owned(SDL_CreateRGBSurfaceWithFormatFrom(pixels.data(), size.width, size.height, 32,
                                                  4 * size.width, SDL_PIXELFORMAT_RGBA32),
               "make a picture"));
}

} // namespace cogwick
