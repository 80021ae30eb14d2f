#include "platform/SpritePainter.h"

#include "platform/Rasteriser.h"
#include "platform/Resample.h"

#include <algorithm>
#include <bit>

namespace cogwick {
namespace {

/// Whether it shows an image from assets/ the way that it was drawn.
bool isPlainAsset(const Sprite& sprite) {
    return sprite.cutout.file == nullptr && sprite.cutout.flips == 0;
}

SdlPtr<SDL_Surface> borderedFor(Texture::Use use, SdlPtr<SDL_Surface> band, PixelSize whole,
                                Rows rows) {
    return use == Texture::Use::Turned
               ? withClearBorder(*band, rows.first == 0, rows.end == whole.height)
               : std::move(band);
}

} // namespace

void SpritePainter::nextFrame(std::int64_t budgetPixels) {
    _assets.nextFrame(budgetPixels);
    _cutouts.nextFrame(budgetPixels);
    _turned.nextFrame(budgetPixels);
}

void SpritePainter::forgetTextures() {
    _assets.clear();
    _cutouts.clear();
    _turned.clear();
}

std::filesystem::path SpritePainter::fileOf(const Sprite& sprite) {
    return _cutoutMaker.orPlaceholder(_data.picture(sprite.name));
}

auto SpritePainter::orderFor(const Sprite& asset, PixelSize size, Texture::Use use, Color tint) {
    const int flips = asset.cutout.flips;
    const bool comesInBands = (flips & Cutout::FlipDiagonal) == 0;
    const auto rasterise = [this, &asset, use, tint, comesInBands](PixelSize whole, Rows rows) {
        const unsigned flip = asset.cutout.flips;
        const Rows unflipped = (flip & Cutout::FlipY) != 0
                                   ? Rows{whole.height - rows.end, whole.height - rows.first}
                                   : rows;
        SdlPtr<SDL_Surface> image =
            flippedImage(rasteriseAsset(fileOf(asset), sizeBefore(flip, whole),
                                        comesInBands ? std::optional(unflipped) : std::nullopt),
                         flip);
        return borderedFor(use,
                           tint == Color{} ? std::move(image) : tintedImage(std::move(image), tint),
                           whole, rows);
    };
    return Order<AssetKey, decltype(rasterise)>{
        {asset.name, flips, std::bit_cast<std::uint32_t>(tint)},
        size,
        use,
        rasterise,
        comesInBands};
}

const Texture* SpritePainter::textureOf(const Sprite& sprite, BlendPass pass, PixelSize size,
                                        Texture::Use use) {
    if (sprite.cutout.file == nullptr) {
        return _assets.get(orderFor(sprite, size, use, {}));
    }
    const Color baked = pass == BlendPass::Over ? Color{} : sprite.tint;
    const auto rasterise = [&](PixelSize whole, Rows all) {
        SdlPtr<SDL_Surface> image =
            borderedFor(use, _cutoutMaker.rasterise(sprite.cutout, whole), whole, all);
        return pass == BlendPass::Over ? std::move(image) : bakedFor(pass, std::move(image), baked);
    };
    return _cutouts.get(Order<CutoutKey, decltype(rasterise)>{
        {Cutouts::keyOf(sprite.cutout, {}), pass, std::bit_cast<std::uint32_t>(baked)},
        size,
        use,
        rasterise,
        false,
        modeOf(pass)});
}

void SpritePainter::paint(const Sprite& sprite) {
    const Vec2 shown{sprite.rect.size.x * std::abs(sprite.stretch.x),
                     sprite.rect.size.y * std::abs(sprite.stretch.y)};
    if (sprite.tint.a == 0 ||
        !RotatedRectF{sprite.rect.center, shown, sprite.rect.angle}.bounds().overlaps(
            _easel.view())) {
        return;
    }
    for (const BlendPass pass :
         passesOf(sprite.cutout.file != nullptr ? sprite.blend : Blend::Normal)) {
        paintPass(sprite, pass);
    }
}

void SpritePainter::paintPass(Sprite sprite, BlendPass pass) {
    const Vec2 pixels = sprite.rect.size * _easel.scale();
    const bool upright = std::abs(sprite.rect.angle) * length(pixels) < 0.5F;
    const bool plain = upright && sprite.stretch == Vec2{1, 1};
    const bool oversized =
        std::max(pixels.x, pixels.y) >
        (plain ? _easel.largestTexture() : 1.5F * std::max(_easel.size().x, _easel.size().y));
    const Texture::Use use = oversized ? Texture::Use::Cropped
                             : plain   ? Texture::Use::Copied
                                       : Texture::Use::Turned;
    const Vec2 center = _easel.toPixels(sprite.rect.center);
    // A level's tiles may be translucent, so they must meet exactly, with no overlap either.
    const bool abuts = plain && sprite.cutout.file != nullptr;
    const auto snapped = [](Vec2 point) {
        return Vec2{std::floor(point.x + 0.51F), std::floor(point.y + 0.51F)};
    };
    const Vec2 topLeft = abuts ? snapped(center - pixels / 2) : center - pixels / 2;
    // A wash of colour may be many screens large, and needs no texture.
    if (const std::optional<Color> color = abuts && pass == BlendPass::Over
                                               ? _cutoutMaker.plainColorOf(sprite.cutout)
                                               : std::nullopt) {
        if (!_easel.maker().isPreparing) {
            const Vec2 end = snapped(center + pixels / 2);
            _easel.fill({topLeft, {std::max(end.x, topLeft.x + 1), std::max(end.y, topLeft.y + 1)}},
                        color->times(sprite.tint));
        }
        return;
    }
    const Vec2 extent = oversized
                            ? pixels * (_easel.largestTexture() / 2 / std::max(pixels.x, pixels.y))
                        : abuts ? snapped(center + pixels / 2) - topLeft
                                : pixels;
    const PixelSize size = wholePixels(extent, _easel.largestTexture());
    if (use == Texture::Use::Copied && paintTintedFromCache(sprite, size, topLeft)) {
        return;
    }
    const Texture* texture =
        textureOf(sprite, pass, use == Texture::Use::Copied ? size : affordable(size), use);
    if (texture == nullptr || texture->parts.empty() || _easel.maker().isPreparing) {
        return;
    }
    if (pass != BlendPass::Over) {
        sprite.tint = {}; // The texture has it.
    }
    if (oversized) {
        paintOversized(sprite, *texture);
    } else if (plain) {
        _easel.copy(*texture, topLeft, size, sprite.tint);
    } else if (!paintTurnedFromCache(sprite, size)) {
        paintTurned(sprite, *texture, size);
    }
}

// Unless it is cut up it is one texture, and the software renderer clears all of that at once.
PixelSize SpritePainter::affordable(PixelSize size) const {
    constexpr float mostPixels = 1'000'000;
    const float shrink = std::sqrt(mostPixels / (toVec2(size).x * toVec2(size).y));
    return _easel.isSoftware() && _easel.maker().allowance.isLimited() && shrink < 1
               ? wholePixels(toVec2(size) * shrink, _easel.largestTexture())
               : size;
}

void SpritePainter::paintTurned(const Sprite& sprite, const Texture& texture, PixelSize size) {
    const Vec2 bordered = toVec2(texture.size);
    const Vec2 outer{bordered.x * (toVec2(size).x / (bordered.x - 2)) * std::abs(sprite.stretch.x),
                     bordered.y * (toVec2(size).y / (bordered.y - 2)) * std::abs(sprite.stretch.y)};
    const Vec2 topLeft = _easel.toPixels(sprite.rect.center) - outer / 2;
    const SDL_FRect target{topLeft.x, topLeft.y, outer.x, outer.y};
    const Texture::Part& part = texture.parts.front();
    setBrush(texture, part, sprite.tint);
    SDL_RenderCopyExF(_easel.sdl(), part.sdl.get(), &part.source, &target,
                      -toDegrees(sprite.rect.angle), nullptr,
                      sprite.stretch.x < 0 ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

// The software renderer blends several times faster if it needn't tint too. So a sprite of middling
// size, such as a glow, is kept in each of the few strengths that it pulses through. A large one is
// kept only at full strength, as a tinted sky is.
bool SpritePainter::paintTintedFromCache(const Sprite& sprite, PixelSize size, Vec2 topLeft) {
    constexpr int smallest = 48; // pixels
    constexpr int largestFaded = 320;
    const int side = std::max(size.width, size.height);
    if (!_easel.isSoftware() || sprite.tint == Color{} || side < smallest ||
        (side > largestFaded && sprite.tint.a < 255) || !isPlainAsset(sprite)) {
        return false;
    }
    Color tint = sprite.tint;
    tint.a |= 7U; // 32 strengths.
    const Texture* tinted = _assets.getIfQuick(orderFor(sprite, size, Texture::Use::Copied, tint));
    if (tinted != nullptr && !_easel.maker().isPreparing) {
        _easel.copy(*tinted, topLeft, size, {});
    }
    return tinted != nullptr;
}

// The software renderer turns a sprite anew each time, at many times the cost of copying it. A
// small one has few angles that look different, so those are kept.
bool SpritePainter::paintTurnedFromCache(const Sprite& sprite, PixelSize size) {
    constexpr int largest = 64; // pixels
    const int side = std::max(size.width, size.height) + 2;
    if (!_easel.isSoftware() || side > largest || sprite.stretch != Vec2{1, 1} ||
        !isPlainAsset(sprite)) {
        return false;
    }
    const int angles = 4 * (side + 4); // A corner is then never as much as a pixel out.
    const int step =
        static_cast<int>(std::lround(std::remainder(sprite.rect.angle / (2 * pi), 1.0F) *
                                     static_cast<float>(angles)) +
                         angles) %
        angles;
    const Allowance& allowance = _easel.maker().allowance;
    if (allowance.mayPutOff() && !allowance.isLeft() &&
        _turned.find({sprite.name, size, step}) == nullptr) {
        return false;
    }
    const Texture& turned = _turned.get(_easel.maker(), {sprite.name, size, step}, [&] {
        return rasteriseTurnedAsset(fileOf(sprite), size,
                                    2 * pi * static_cast<float>(step) / static_cast<float>(angles));
    });
    _easel.copy(turned, _easel.toPixels(sprite.rect.center) - toVec2(turned.size) / 2, sprite.tint);
    return true;
}

// To turn or scale a sprite, the software renderer would first make all of it at full size.
void SpritePainter::paintOversized(const Sprite& sprite, const Texture& texture) {
    // And it reads outside the texture if a triangle is large, so this goes piece by piece.
    const RotatedRectF shown{sprite.rect.center, scaled(sprite.rect.size, sprite.stretch),
                             sprite.rect.angle};
    Polygon whole;
    for (const Vec2 corner : shown.corners()) {
        whole.push_back(_easel.toPixels(corner));
    }
    whole = clipPolygon(whole, RectF{{}, _easel.size()}.grown(1));
    const Texture::Part& part = texture.parts.front();
    setBrush(texture, part, {});
    for (int top = 0; top < static_cast<int>(_easel.size().y); top += tilePixels) {
        for (int left = 0; left < static_cast<int>(_easel.size().x); left += tilePixels) {
            const RectF piece{toVec2({left, top}), toVec2({left + tilePixels, top + tilePixels})};
            std::vector<SDL_Vertex> vertices;
            for (const Vec2 point : clipPolygon(whole, piece)) {
                // On whole pixels, or a rounding error could open a gap between two pieces.
                const Vec2 pixel{std::round(point.x), std::round(point.y)};
                const Vec2 local =
                    shown.toLocal(scaled(pixel - _easel.origin(), {1, -1}) / _easel.scale());
                const SDL_FPoint inTexture{std::clamp(0.5F + local.x / shown.size.x, 0.0F, 0.999F),
                                           std::clamp(0.5F - local.y / shown.size.y, 0.0F, 0.999F)};
                vertices.push_back({{pixel.x, pixel.y},
                                    {sprite.tint.r, sprite.tint.g, sprite.tint.b, sprite.tint.a},
                                    inTexture});
            }
            _easel.drawFan(part.sdl.get(), vertices);
        }
    }
}

} // namespace cogwick
