#pragma once

#include "cogwick/core/DrawList.h"
#include "platform/TextureCache.h"

#include <array>
#include <span>

namespace cogwick {

/// The side of the pieces in which something large is painted.
inline constexpr int tilePixels = 256;

/// Rounded up, so that tiles laid side by side leave no gaps.
PixelSize wholePixels(Vec2 size, float largest);

/// Sets the tint and the blending with which the texture is next drawn.
void prepare(const Texture& texture, Color tint, bool upright);

/// What the painters share: SDL's renderer, and where a view falls on its pixels.
class Easel {
public:
    explicit Easel(SdlPtr<SDL_Renderer> sdl);

    SDL_Renderer* sdl() const { return _sdl.get(); }
    bool isSoftware() const { return _isSoftware; }
    /// Pixels each way.
    float largestTexture() const { return _largestTexture; }
    /// In pixels, and at least one each way.
    Vec2 size() const;

    void setView(const RectF& view);
    const RectF& view() const { return _view; }
    /// Pixels per unit of the view.
    float scale() const { return _scale; }
    /// Where (0, 0) is, on a whole pixel so that still things don't shimmer.
    Vec2 origin() const { return _origin; }
    Vec2 toPixels(Vec2 point) const;

    void copy(const Texture& texture, Vec2 topLeft, Color tint) const;
    void drawFan(SDL_Texture* texture, std::span<const SDL_Vertex> vertices) const;

private:
    SdlPtr<SDL_Renderer> _sdl;
    bool _isSoftware;
    float _largestTexture;
    RectF _view;
    std::array<float, 4> _recentScales{};
    float _scale = 1;
    Vec2 _origin;
};

} // namespace cogwick
