#pragma once

#include "platform/Renderer.h"

namespace cogwick {

/// Something to draw on that needs no display.
class Picture {
public:
    explicit Picture(const DataFolders& data, PixelSize size = defaultPictureSize);

    Renderer& renderer() { return _renderer; }
    /// `y` counts down from the top.
    Color colorAt(int x, int y);
    /// The bytes of a PNG file.
    std::string png();

private:
    SdlPtr<SDL_Surface> _surface;
    Renderer _renderer;
};

/// The bytes of a PNG of the list, which is clear wherever the list paints nothing.
std::string transparentPng(const DataFolders& data, PixelSize size, const DrawList& list);

} // namespace cogwick
