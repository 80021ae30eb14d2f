#pragma once

#include "platform/Texture.h"

#include <optional>

namespace cogwick {

/// Packs small pictures into large pages. SDL draws all that comes from one page in a row with one
/// call to the graphics card. A page lives for as long as any picture on it.
class Atlas {
public:
    static constexpr int largestSide = 200; // pixels

    explicit Atlas(SDL_Renderer* renderer);
    ~Atlas();
    Atlas(const Atlas&) = delete;
    Atlas& operator=(const Atlas&) = delete;

    /// The image is ARGB8888.
    Texture::Part add(const SDL_Surface& image);
    /// The newest page, and the middle of a white spot on it. With that, a plain shape goes in the
    /// same call as the sprites around it.
    std::pair<SDL_Texture*, SDL_FPoint> whiteSpot();
    /// For when the graphics device has lost its textures.
    void forget() { _white = {}; }

private:
    struct Packer;

    void startPage();
    std::optional<Texture::Part> tryAdding(const SDL_Surface& image);

    SDL_Renderer* _renderer;
    Texture::Part _white{};
    std::unique_ptr<Packer> _packer;
};

} // namespace cogwick
