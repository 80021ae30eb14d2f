#include "platform/Picture.h"

#include <SDL_image.h>

namespace cogwick {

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
    // Into memory, because SDL_image doesn't notice when writing to a file fails.
    std::string bytes;
    SDL_RWops sink{};
    sink.hidden.unknown.data1 = &bytes;
    sink.write = [](SDL_RWops* self, const void* data, std::size_t size, std::size_t count) {
        static_cast<std::string*>(self->hidden.unknown.data1)
            ->append(static_cast<const char*>(data), size * count);
        return count;
    };
    if (IMG_SavePNG_RW(opaque.get(), &sink, SDL_FALSE) != 0) {
        throwSdlError("encode the picture");
    }
    return bytes;
}

} // namespace cogwick
