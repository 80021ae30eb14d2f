#include "platform/Atlas.h"

#include "platform/Rasteriser.h"
#include "platform/Resample.h"

#include <stb_rect_pack.h>

#include <array>

namespace cogwick {
namespace {

constexpr int pageSide = 2048; // Every card has these.

} // namespace

struct Atlas::Packer {
    stbrp_context context;
    std::array<stbrp_node, pageSide> skyline;
};

Atlas::Atlas(SDL_Renderer* renderer) : _renderer(renderer) {}

Atlas::~Atlas() = default;

void Atlas::startPage() {
    _packer = std::make_unique<Packer>();
    stbrp_init_target(&_packer->context, pageSide, pageSide, _packer->skyline.data(), pageSide);
    _white.sdl = blankTexture(_renderer, {pageSide, pageSide});
    const SdlPtr<SDL_Surface> spot = blankImage({4, 4});
    SDL_FillRect(spot.get(), nullptr, UINT32_MAX);
    _white = tryAdding(*spot).value();
}

std::optional<Texture::Part> Atlas::tryAdding(const SDL_Surface& image) {
    // Smoothing reads a pixel beyond the picture, which mustn't be a neighbour's.
    const SdlPtr<SDL_Surface> padded = withClearBorder(image);
    stbrp_rect place{};
    place.w = static_cast<stbrp_coord>(padded->w);
    place.h = static_cast<stbrp_coord>(padded->h);
    if (stbrp_pack_rects(&_packer->context, &place, 1) == 0) {
        return std::nullopt;
    }
    const SDL_Rect area{place.x, place.y, padded->w, padded->h};
    SDL_UpdateTexture(_white.sdl.get(), &area, padded->pixels, padded->pitch);
    return Texture::Part{_white.sdl, {area.x + 1, area.y + 1, image.w, image.h}, {}, false};
}

Texture::Part Atlas::add(const SDL_Surface& image) {
    if (std::optional<Texture::Part> part = _white.sdl ? tryAdding(image) : std::nullopt) {
        return std::move(*part);
    }
    startPage();
    return tryAdding(image).value();
}

std::pair<SDL_Texture*, SDL_FPoint> Atlas::whiteSpot() {
    if (!_white.sdl) {
        startPage();
    }
    const SDL_Rect& spot = _white.source;
    const Vec2 middle = (toVec2({spot.x, spot.y}) + toVec2({spot.w, spot.h}) / 2) / pageSide;
    return {_white.sdl.get(), {middle.x, middle.y}};
}

} // namespace cogwick
