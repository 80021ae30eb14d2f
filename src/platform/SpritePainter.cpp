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

} // namespace

void SpritePainter::nextFrame() {
    _sprites.nextFrame();
    _cutouts.nextFrame();
    _turned.nextFrame();
    _tinted.nextFrame();
    _blended.nextFrame();
}

void SpritePainter::forgetTextures() {
    _sprites.clear();
    _cutouts.clear();
    _turned.clear();
    _tinted.clear();
    _blended.clear();
}

std::filesystem::path SpritePainter::fileOf(const Sprite& sprite) {
    return _cutoutMaker.orPlaceholder(_data.picture(sprite.name));
}

const Texture& SpritePainter::textureOf(const Sprite& sprite, BlendPass pass, PixelSize size,
                                        int border) {
    const Cutout& cutout = sprite.cutout;
    if (cutout.file != nullptr) {
        const CutoutKey key{Cutouts::keyOf(cutout, size), border};
        const auto make = [&] {
            return withClearBorder(_cutoutMaker.rasterise(cutout, size), border);
        };
        if (pass == BlendPass::Over) {
            return _cutouts.get(_easel.sdl(), key, make);
        }
        return _blended.get(
            _easel.sdl(), {key, std::bit_cast<std::uint32_t>(sprite.tint), pass},
            [&] { return bakedFor(pass, make(), sprite.tint); }, modeOf(pass));
    }
    return _sprites.get(_easel.sdl(), {{sprite.name, size, border}, cutout.flips}, [&] {
        return flippedImage(rasteriseAsset(fileOf(sprite), sizeBefore(cutout.flips, size), border),
                            cutout.flips);
    });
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
    // A clear border gives a turned sprite a smooth edge.
    const int border = plain || oversized ? 0 : 1;
    const Vec2 center = _easel.toPixels(sprite.rect.center);
    // A level's tiles may be translucent, so they must meet exactly, with no overlap either.
    const bool abuts = plain && sprite.cutout.file != nullptr;
    const auto snapped = [](Vec2 point) {
        return Vec2{std::floor(point.x + 0.51F), std::floor(point.y + 0.51F)};
    };
    const Vec2 topLeft = abuts ? snapped(center - pixels / 2) : center - pixels / 2;
    const Vec2 extent = oversized
                            ? pixels * (_easel.largestTexture() / 2 / std::max(pixels.x, pixels.y))
                        : abuts ? snapped(center + pixels / 2) - topLeft
                                : pixels;
    if (plain && !oversized &&
        paintTintedFromCache(sprite, wholePixels(extent, _easel.largestTexture()), topLeft)) {
        return;
    }
    const Texture& texture =
        textureOf(sprite, pass, wholePixels(extent, _easel.largestTexture()), border);
    if (pass != BlendPass::Over) {
        sprite.tint = {}; // The texture has it.
    }

    if (!texture.sdl) {
        return;
    }
    if (oversized) {
        paintOversized(sprite, texture);
    } else if (plain) {
        _easel.copy(texture, topLeft, sprite.tint);
    } else if (!paintTurnedFromCache(sprite, texture)) {
        const Vec2 outer{static_cast<float>(texture.size.width) * std::abs(sprite.stretch.x),
                         static_cast<float>(texture.size.height) * std::abs(sprite.stretch.y)};
        const SDL_FRect target{center.x - outer.x / 2, center.y - outer.y / 2, outer.x, outer.y};
        prepare(texture, sprite.tint, false);
        SDL_RenderCopyExF(_easel.sdl(), texture.sdl.get(), nullptr, &target,
                          -toDegrees(sprite.rect.angle), nullptr,
                          sprite.stretch.x < 0 ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
    }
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
    _easel.copy(_tinted.get(_easel.sdl(),
                            {{sprite.name, size, 0}, std::bit_cast<std::uint32_t>(tint)},
                            [&] { return rasteriseTintedAsset(fileOf(sprite), size, tint); }),
                topLeft, {});
    return true;
}

// The software renderer turns a sprite anew each time, at many times the cost of copying it. A
// small one has few angles that look different, so those are kept.
bool SpritePainter::paintTurnedFromCache(const Sprite& sprite, const Texture& texture) {
    constexpr int largest = 64; // pixels
    const int side = std::max(texture.size.width, texture.size.height);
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
    const PixelSize inner{texture.size.width - 2, texture.size.height - 2};
    const Texture& turned = _turned.get(_easel.sdl(), {{sprite.name, inner, 1}, step}, [&] {
        return rasteriseTurnedAsset(fileOf(sprite), inner,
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
    prepare(texture, {}, false);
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
            _easel.drawFan(texture.sdl.get(), vertices);
        }
    }
}

} // namespace cogwick
