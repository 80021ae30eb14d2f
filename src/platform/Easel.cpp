#include "platform/Easel.h"

#include "core/SmallVector.h"

#include <algorithm>
#include <utility>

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

void setBrush(const Texture& texture, const Texture::Part& part, Color tint) {
    SDL_SetTextureColorMod(part.sdl.get(), tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(part.sdl.get(), tint.a);
    const bool hidesAll = texture.mode == SDL_BLENDMODE_BLEND &&
                          texture.use == Texture::Use::Copied && part.opaque && tint.a == 255;
    SDL_SetTextureBlendMode(part.sdl.get(), hidesAll ? SDL_BLENDMODE_NONE : texture.mode);
}

void Easel::copy(const Texture& texture, Vec2 topLeft, PixelSize size, Color tint) const {
    const auto nearest = [](float pixels) { return static_cast<int>(std::floor(pixels + 0.5F)); };
    const SDL_Point corner{nearest(topLeft.x), nearest(topLeft.y)};
    // Each edge is placed by itself, so that stretched parts still meet.
    const auto placeOf = [&](int x, int y) {
        return SDL_Point{corner.x + x * size.width / texture.size.width,
                         corner.y + y * size.height / texture.size.height};
    };
    const SDL_Texture* brush = nullptr;
    for (const Texture::Part& part : texture.parts) {
        if (std::exchange(brush, part.sdl.get()) != part.sdl.get()) {
            setBrush(texture, part, tint);
        }
        const SDL_Point from = placeOf(part.place.x, part.place.y);
        const SDL_Point to = placeOf(part.place.x + part.source.w, part.place.y + part.source.h);
        const SDL_Rect target{from.x, from.y, to.x - from.x, to.y - from.y};
        SDL_RenderCopy(sdl(), part.sdl.get(), &part.source, &target);
    }
}

void Easel::fill(const RectF& area, Color color) {
    if (!_isSoftware) {
        return fillConvex(std::array{area.min, Vec2{area.max.x, area.min.y}, area.max,
                                     Vec2{area.min.x, area.max.y}},
                          color);
    }
    // It would blend even an opaque colour, at ten times the cost.
    SDL_SetRenderDrawBlendMode(sdl(), color.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(sdl(), color.r, color.g, color.b, color.a);
    const SDL_FRect target{area.min.x, area.min.y, area.size().x, area.size().y};
    SDL_RenderFillRectF(sdl(), &target);
    SDL_SetRenderDrawBlendMode(sdl(), SDL_BLENDMODE_BLEND);
}

void Easel::fillConvex(std::span<const Vec2> corners, Color color) {
    const auto [page, white] =
        _isSoftware ? std::pair<SDL_Texture*, SDL_FPoint>() : _maker.atlas().whiteSpot();
    SmallVector<SDL_Vertex> vertices;
    for (const Vec2 corner : corners) {
        vertices.push_back({{corner.x, corner.y}, {color.r, color.g, color.b, color.a}, white});
    }
    if (page != nullptr) {
        SDL_SetTextureBlendMode(page, SDL_BLENDMODE_BLEND);
    }
    drawFan(page, {vertices.data(), vertices.size()});
}

void Easel::drawFan(SDL_Texture* texture, std::span<const SDL_Vertex> vertices) const {
    for (std::size_t i = 2; i < vertices.size(); ++i) {
        const std::array triangle{vertices[0], vertices[i - 1], vertices[i]};
        SDL_RenderGeometry(sdl(), texture, triangle.data(), 3, nullptr, 0);
    }
}

} // namespace cogwick
