#include "platform/Easel.h"

#include <algorithm>

namespace cogwick {
namespace {

float largestTextureOf(SDL_Renderer* renderer) {
    constexpr int ourLimit = 4096;
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer, &info);
    const int limit = std::min(info.max_texture_width, info.max_texture_height); // Zero is none.
    return static_cast<float>(std::min(limit > 0 ? limit : ourLimit, ourLimit) -
                              2); // For a border.
}

} // namespace

PixelSize wholePixels(Vec2 size, float largest) {
    const auto whole = [largest](float pixels) {
        return static_cast<int>(std::clamp(std::ceil(pixels - 0.01F), 1.0F, largest));
    };
    return {whole(size.x), whole(size.y)};
}

Easel::Easel(SdlPtr<SDL_Renderer> sdl)
    : _sdl(std::move(sdl)), _isSoftware(cogwick::isSoftware(_sdl.get())),
      _largestTexture(largestTextureOf(_sdl.get())) {}

Vec2 Easel::size() const {
    PixelSize size;
    SDL_GetRendererOutputSize(sdl(), &size.width, &size.height);
    return toVec2({std::max(size.width, 1), std::max(size.height, 1)});
}

void Easel::setView(const RectF& view) {
    // A moving view's size wavers in its last bits, and each new scale would mean new textures.
    // But the view must still fill the output, to within half a pixel.
    const float tolerance = 0.5F / std::max(size().x, size().y);
    const float scale = size().y / view.size().y;
    const auto known = std::ranges::find_if(
        _recentScales, [&](float recent) { return std::abs(recent - scale) < tolerance * scale; });
    if (known == _recentScales.end()) {
        std::shift_right(_recentScales.begin(), _recentScales.end(), 1);
        _recentScales.front() = scale;
    }
    _scale = known == _recentScales.end() ? scale : *known;
    _view = view;
    _origin = {std::round(size().x / 2 - view.center().x * _scale),
               std::round(size().y / 2 + view.center().y * _scale)};
}

Vec2 Easel::toPixels(Vec2 point) const {
    return _origin + Vec2{point.x, -point.y} * _scale;
}

void prepare(const Texture& texture, Color tint, bool upright) {
    SDL_SetTextureColorMod(texture.sdl.get(), tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(texture.sdl.get(), tint.a);
    const bool hidesAll =
        texture.mode == SDL_BLENDMODE_BLEND && upright && texture.opaque && tint.a == 255;
    SDL_SetTextureBlendMode(texture.sdl.get(), hidesAll ? SDL_BLENDMODE_NONE : texture.mode);
}

void Easel::copy(const Texture& texture, Vec2 topLeft, Color tint) const {
    if (texture.sdl) {
        const auto nearest = [](float pixels) {
            return static_cast<int>(std::floor(pixels + 0.5F));
        };
        const SDL_Point corner{nearest(topLeft.x), nearest(topLeft.y)};
        const auto copyParts = [&](SDL_Texture* from, std::span<const SDL_Rect> parts) {
            for (const SDL_Rect& part : parts) {
                const SDL_Rect target{corner.x + part.x, corner.y + part.y, part.w, part.h};
                SDL_RenderCopy(sdl(), from, &part, &target);
            }
        };
        prepare(texture, tint, true);
        if (texture.blendedParts.empty() || tint != Color{}) {
            return copyParts(texture.sdl.get(),
                             std::array{SDL_Rect{0, 0, texture.size.width, texture.size.height}});
        }
        copyParts(texture.sdl.get(), texture.blendedParts);
        copyParts(texture.flat.get(), texture.opaqueParts);
    }
}

void Easel::drawFan(SDL_Texture* texture, std::span<const SDL_Vertex> vertices) const {
    for (std::size_t i = 2; i < vertices.size(); ++i) {
        const std::array triangle{vertices[0], vertices[i - 1], vertices[i]};
        SDL_RenderGeometry(sdl(), texture, triangle.data(), 3, nullptr, 0);
    }
}

} // namespace cogwick
