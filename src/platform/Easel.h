#pragma once

#include "cogwick/core/DrawList.h"
#include "platform/TextureMaker.h"

#include <array>
#include <span>

namespace cogwick {

/// The side of the pieces in which something large is painted.
inline constexpr int tilePixels = 256;

/// Rounded up, so that tiles laid side by side leave no gaps.
PixelSize wholePixels(Vec2 size, float largest);

/// Sets the tint and the blending with which that part is next drawn.
void setBrush(const Texture& texture, const Texture::Part& part, Color tint);

/// What the painters share: SDL's renderer, and where a view falls on its pixels.
class Easel {
public:
    explicit Easel(SdlPtr<SDL_Renderer> sdl);

    SDL_Renderer* sdl() const { return _sdl.get(); }
    bool isSoftware() const { return _isSoftware; }
    TextureMaker& maker() { return _maker; }
    /// Pixels each way.
    float largestTexture() const { return _largestTexture; }
    /// In pixels, and at least one each way.
    Vec2 size() const;

    void setView(const RectF& view);
    /// Takes in another area, at the same scale.
    void lookAt(const RectF& area) { _view = area; }
    const RectF& view() const { return _view; }
    /// Pixels per unit of the view.
    float scale() const { return _scale; }
    /// Where (0, 0) is, on a whole pixel so that still things don't shimmer.
    Vec2 origin() const { return _origin; }
    Vec2 toPixels(Vec2 point) const;

    void copy(const Texture& texture, Vec2 topLeft, Color tint) const {
        copy(texture, topLeft, texture.size, tint);
    }
    /// It is stretched if `size` isn't its own.
    void copy(const Texture& texture, Vec2 topLeft, PixelSize size, Color tint) const;
    // These are in pixels too.
    void fill(const RectF& area, Color color);
    void fillConvex(std::span<const Vec2> corners, Color color);
    void drawFan(SDL_Texture* texture, std::span<const SDL_Vertex> vertices) const;

private:
    SdlPtr<SDL_Renderer> _sdl;
    TextureMaker _maker{_sdl.get()};
    bool _isSoftware;
    float _largestTexture;
    RectF _view;
    std::array<float, 4> _recentScales{};
    float _scale = 1;
    Vec2 _origin;
};

} // namespace cogwick
