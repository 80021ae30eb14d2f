#include "platform/Renderer.h"

#include "core/SmallVector.h"
#include "platform/Rasteriser.h"
#include "platform/Resample.h"
#include "platform/SoftwareLight.h"

#include <algorithm>
#include <bit>

namespace cogwick {
namespace {

constexpr int tilePixels = 256;

/// Rounded up, so that tiles laid side by side leave no gaps.
PixelSize wholePixels(Vec2 size, float largest) {
    const auto whole = [largest](float pixels) {
        return static_cast<int>(std::clamp(std::ceil(pixels - 0.01F), 1.0F, largest));
    };
    return {whole(size.x), whole(size.y)};
}

/// Whether it shows an image from assets/ the way that it was drawn.
bool isPlainAsset(const Sprite& sprite) {
    return sprite.cutout.file == nullptr && sprite.cutout.flips == 0;
}

float largestTextureOf(SDL_Renderer* renderer) {
    constexpr int ourLimit = 4096;
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer, &info);
    const int limit = std::min(info.max_texture_width, info.max_texture_height); // Zero is none.
    return static_cast<float>(std::min(limit > 0 ? limit : ourLimit, ourLimit) -
                              2); // For a border.
}

void drawFan(SDL_Renderer* renderer, SDL_Texture* texture, std::span<const SDL_Vertex> vertices) {
    for (std::size_t i = 2; i < vertices.size(); ++i) {
        const std::array triangle{vertices[0], vertices[i - 1], vertices[i]};
        SDL_RenderGeometry(renderer, texture, triangle.data(), 3, nullptr, 0);
    }
}

} // namespace

Renderer::Renderer(SdlPtr<SDL_Renderer> sdl, const DataFolders& data, Canvas canvas)
    : _sdl(std::move(sdl)), _canvas(std::move(canvas)), _data(data), _fonts(data),
      _cutoutMaker(data.picture("ui/placeholder")), _isSoftware(isSoftware(_sdl.get())),
      _largestTexture(largestTextureOf(_sdl.get())) {}

Vec2 Renderer::size() const {
    PixelSize size;
    SDL_GetRendererOutputSize(sdl(), &size.width, &size.height);
    return toVec2({std::max(size.width, 1), std::max(size.height, 1)});
}

void Renderer::beginFrame() {
    _sprites.nextFrame();
    _cutouts.nextFrame();
    _turned.nextFrame();
    _tinted.nextFrame();
    _tiles.nextFrame();
    _texts.nextFrame();
    _panels.nextFrame();
    SDL_SetRenderDrawColor(sdl(), 0, 0, 0, 255);
    SDL_RenderClear(sdl());
    SDL_SetRenderDrawBlendMode(sdl(), SDL_BLENDMODE_BLEND);
}

void Renderer::forgetTextures() {
    _sprites.clear();
    _cutouts.clear();
    _turned.clear();
    _tinted.clear();
    _tiles.clear();
    _texts.clear();
    _panels.clear();
    _light = {};
}

void Renderer::draw(const DrawList& list) {
    setView(list.view());
    for (const DrawList::Command& command : list.commands()) {
        std::visit([this](const auto& what) { paint(what); }, command);
    }
}

void Renderer::applyLight(const LightMap& map) {
    if (_isSoftware && _canvas) {
        SDL_RenderFlush(sdl()); // SDL puts off drawing until it must.
        if (SDL_Surface* surface = _canvas();
            surface != nullptr && applyLightInPlace(*surface, map)) {
            return;
        }
    }
    _light.apply(sdl(), map);
}

Vec2 Renderer::measure(const Text& text, const RectF& view) {
    setView(view);
    return toVec2(textureOf(text).size) / _scale;
}

void Renderer::setView(const RectF& view) {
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

Vec2 Renderer::toPixels(Vec2 point) const {
    return _origin + Vec2{point.x, -point.y} * _scale;
}

void Renderer::prepare(const Texture& texture, Color tint, bool upright) {
    SDL_SetTextureColorMod(texture.sdl.get(), tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(texture.sdl.get(), tint.a);
    SDL_SetTextureBlendMode(texture.sdl.get(), upright && texture.opaque && tint.a == 255
                                                   ? SDL_BLENDMODE_NONE
                                                   : SDL_BLENDMODE_BLEND);
}

void Renderer::copy(const Texture& texture, Vec2 topLeft, Color tint) {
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

std::filesystem::path Renderer::fileOf(const Sprite& sprite) {
    return _cutoutMaker.orPlaceholder(_data.picture(sprite.name));
}

const Texture& Renderer::textureOf(const Sprite& sprite, PixelSize size, int border) {
    const Cutout& cutout = sprite.cutout;
    if (cutout.file != nullptr) {
        return _cutouts.get(sdl(), {Cutouts::keyOf(cutout, size), border}, [&] {
            return withClearBorder(_cutoutMaker.rasterise(cutout, size), border);
        });
    }
    return _sprites.get(sdl(), {{sprite.name, size, border}, cutout.flips}, [&] {
        return flippedImage(rasteriseAsset(fileOf(sprite), sizeBefore(cutout.flips, size), border),
                            cutout.flips);
    });
}

void Renderer::paint(const Sprite& sprite) {
    const Vec2 shown{sprite.rect.size.x * std::abs(sprite.stretch.x),
                     sprite.rect.size.y * std::abs(sprite.stretch.y)};
    if (sprite.tint.a == 0 ||
        !RotatedRectF{sprite.rect.center, shown, sprite.rect.angle}.bounds().overlaps(_view)) {
        return;
    }
    const Vec2 pixels = sprite.rect.size * _scale;
    const bool upright = std::abs(sprite.rect.angle) * length(pixels) < 0.5F;
    const bool plain = upright && sprite.stretch == Vec2{1, 1};
    const bool oversized = std::max(pixels.x, pixels.y) >
                           (plain ? _largestTexture : 1.5F * std::max(size().x, size().y));
    // A clear border gives a turned sprite a smooth edge.
    const int border = plain || oversized ? 0 : 1;
    const Vec2 center = toPixels(sprite.rect.center);
    // A level's tiles may be translucent, so they must meet exactly, with no overlap either.
    const bool abuts = plain && sprite.cutout.file != nullptr;
    const auto snapped = [](Vec2 point) {
        return Vec2{std::floor(point.x + 0.51F), std::floor(point.y + 0.51F)};
    };
    const Vec2 topLeft = abuts ? snapped(center - pixels / 2) : center - pixels / 2;
    const Vec2 extent = oversized ? pixels * (_largestTexture / 2 / std::max(pixels.x, pixels.y))
                        : abuts   ? snapped(center + pixels / 2) - topLeft
                                  : pixels;
    const Texture& texture = textureOf(sprite, wholePixels(extent, _largestTexture), border);

    if (!texture.sdl) {
        return;
    }
    if (oversized) {
        paintOversized(sprite, texture);
    } else if (plain) {
        paintPlain(sprite, texture, topLeft);
    } else if (!paintTurnedFromCache(sprite, texture)) {
        const Vec2 outer{static_cast<float>(texture.size.width) * std::abs(sprite.stretch.x),
                         static_cast<float>(texture.size.height) * std::abs(sprite.stretch.y)};
        const SDL_FRect target{center.x - outer.x / 2, center.y - outer.y / 2, outer.x, outer.y};
        prepare(texture, sprite.tint, false);
        SDL_RenderCopyExF(sdl(), texture.sdl.get(), nullptr, &target, -toDegrees(sprite.rect.angle),
                          nullptr, sprite.stretch.x < 0 ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
    }
}

// The software renderer blends several times faster if it needn't tint too. So a sprite of middling
// size, such as a glow, is kept in each of the few strengths that it pulses through.
void Renderer::paintPlain(const Sprite& sprite, const Texture& texture, Vec2 topLeft) {
    constexpr int smallest = 48; // pixels
    constexpr int largest = 320;
    const int side = std::max(texture.size.width, texture.size.height);
    if (!_isSoftware || sprite.tint == Color{} || side < smallest || side > largest ||
        !isPlainAsset(sprite)) {
        copy(texture, topLeft, sprite.tint);
        return;
    }
    Color tint = sprite.tint;
    tint.a |= 7U; // 32 strengths.
    copy(_tinted.get(sdl(), {{sprite.name, texture.size, 0}, std::bit_cast<std::uint32_t>(tint)},
                     [&] { return rasteriseTintedAsset(fileOf(sprite), texture.size, tint); }),
         topLeft, {});
}

// The software renderer turns a sprite anew each time, at many times the cost of copying it. A
// small one has few angles that look different, so those are kept.
bool Renderer::paintTurnedFromCache(const Sprite& sprite, const Texture& texture) {
    constexpr int largest = 64; // pixels
    const int side = std::max(texture.size.width, texture.size.height);
    if (!_isSoftware || side > largest || sprite.stretch != Vec2{1, 1} || !isPlainAsset(sprite)) {
        return false;
    }
    const int angles = 4 * (side + 4); // A corner is then never as much as a pixel out.
    const int step =
        static_cast<int>(std::lround(std::remainder(sprite.rect.angle / (2 * pi), 1.0F) *
                                     static_cast<float>(angles)) +
                         angles) %
        angles;
    const PixelSize inner{texture.size.width - 2, texture.size.height - 2};
    const Texture& turned = _turned.get(sdl(), {{sprite.name, inner, 1}, step}, [&] {
        return rasteriseTurnedAsset(fileOf(sprite), inner,
                                    2 * pi * static_cast<float>(step) / static_cast<float>(angles));
    });
    copy(turned, toPixels(sprite.rect.center) - toVec2(turned.size) / 2, sprite.tint);
    return true;
}

// To turn or scale a sprite, the software renderer would first make all of it at full size.
void Renderer::paintOversized(const Sprite& sprite, const Texture& texture) {
    // And it reads outside the texture if a triangle is large, so this goes piece by piece.
    const RotatedRectF shown{sprite.rect.center, scaled(sprite.rect.size, sprite.stretch),
                             sprite.rect.angle};
    Polygon whole;
    for (const Vec2 corner : shown.corners()) {
        whole.push_back(toPixels(corner));
    }
    whole = clipPolygon(whole, RectF{{}, size()}.grown(1));
    prepare(texture, {}, false);
    for (int top = 0; top < static_cast<int>(size().y); top += tilePixels) {
        for (int left = 0; left < static_cast<int>(size().x); left += tilePixels) {
            const RectF piece{toVec2({left, top}), toVec2({left + tilePixels, top + tilePixels})};
            std::vector<SDL_Vertex> vertices;
            for (const Vec2 point : clipPolygon(whole, piece)) {
                // On whole pixels, or a rounding error could open a gap between two pieces.
                const Vec2 pixel{std::round(point.x), std::round(point.y)};
                const Vec2 local = shown.toLocal(scaled(pixel - _origin, {1, -1}) / _scale);
                const SDL_FPoint inTexture{std::clamp(0.5F + local.x / shown.size.x, 0.0F, 0.999F),
                                           std::clamp(0.5F - local.y / shown.size.y, 0.0F, 0.999F)};
                vertices.push_back({{pixel.x, pixel.y},
                                    {sprite.tint.r, sprite.tint.g, sprite.tint.b, sprite.tint.a},
                                    inTexture});
            }
            drawFan(sdl(), texture.sdl.get(), vertices);
        }
    }
}

void Renderer::paint(const Line& line) {
    Vec2 from = line.from;
    Vec2 to = line.to;
    if (!clipSegment(from, to, _view.grown(line.width))) {
        return;
    }
    from = toPixels(from);
    to = toPixels(to);
    // Side by side, one pixel each: the software renderer makes a mess of thin triangles.
    const bool isSteep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
    const Vec2 across = isSteep ? Vec2{1, 0} : Vec2{0, 1};
    const float slant = from == to ? 1 : std::abs(cross(normalized(to - from), across));
    const long strands = std::max(std::lround(line.width * _scale / slant), 1L);
    SDL_SetRenderDrawColor(sdl(), line.color.r, line.color.g, line.color.b, line.color.a);
    for (long i = 0; i < strands; ++i) {
        const Vec2 shift = across * (static_cast<float>(i) - static_cast<float>(strands - 1) / 2);
        SDL_RenderDrawLineF(sdl(), from.x + shift.x, from.y + shift.y, to.x + shift.x,
                            to.y + shift.y);
    }
}

void Renderer::paint(const Triangle& triangle) {
    const std::array corners{toPixels(triangle.corners[0]), toPixels(triangle.corners[1]),
                             toPixels(triangle.corners[2])};
    const RectF output = RectF{{}, size()}.grown(2);
    const RectF covered = RectF::covering(corners);
    if (!covered.overlaps(output)) {
        return;
    }
    // The software renderer's arithmetic overflows on one that reaches far outside.
    const bool isNear =
        output.grown(100).contains(covered.min) && output.grown(100).contains(covered.max);
    const Polygon clipped =
        isNear ? Polygon() : clipPolygon({corners.begin(), corners.end()}, output);
    SmallVector<SDL_Vertex> vertices;
    for (const Vec2 point : isNear ? std::span<const Vec2>(corners) : clipped) {
        vertices.push_back(
            {{point.x, point.y},
             {triangle.color.r, triangle.color.g, triangle.color.b, triangle.color.a},
             {}});
    }
    drawFan(sdl(), nullptr, {vertices.data(), vertices.size()});
}

void Renderer::paint(const Panel& panel) {
    const Vec2 topLeft = toPixels({panel.area.min.x, panel.area.max.y});
    const Vec2 pixels = panel.area.size() * _scale;
    const int radius = static_cast<int>(panel.cornerRadius * _scale);
    if (radius == 0) {
        const SDL_FRect target{topLeft.x, topLeft.y, std::ceil(pixels.x), std::ceil(pixels.y)};
        SDL_SetRenderDrawColor(sdl(), panel.color.r, panel.color.g, panel.color.b, panel.color.a);
        SDL_RenderFillRectF(sdl(), &target);
    } else {
        const PixelSize size = wholePixels(pixels, _largestTexture);
        // The software renderer blends several times faster if it needn't tint too.
        const Color baked = _isSoftware ? panel.color : Color{};
        copy(_panels.get(sdl(), {size, radius, std::bit_cast<std::uint32_t>(baked)},
                         [&] { return rasteriseRoundedRect(size, radius, baked); }),
             topLeft, _isSoftware ? Color{} : panel.color);
    }
}

const Texture& Renderer::textureOf(const Text& text) {
    _wantedText.text = text.words();
    _wantedText.pixelSize = std::max(static_cast<int>(std::lround(text.size * _scale)), 1);
    _wantedText.wrapPixels = static_cast<int>(text.wrapWidth * _scale);
    _wantedText.align = static_cast<int>(text.align);
    return _texts.get(sdl(), _wantedText, [&] {
        return _fonts.rasterise(_wantedText, static_cast<int>(_largestTexture));
    });
}

void Renderer::paint(const Text& text) {
    const Texture& texture = textureOf(text);
    const Vec2 size = toVec2(texture.size);
    copy(texture, toPixels(text.anchor) - Vec2{size.x * static_cast<float>(text.align), size.y} / 2,
         text.color);
}

void Renderer::paint(const Mural& mural) {
    const float tileSize = tilePixels / _scale;
    const auto tileAt = [&](float place) { return std::lround(std::floor(place / tileSize)); };
    const RectF seen = _view.grown(1 / _scale);
    const RectF& bounds = mural.painting->bounds;
    for (long row = tileAt(std::max(bounds.min.y, seen.min.y));
         row <= tileAt(std::min(bounds.max.y, seen.max.y)); ++row) {
        for (long column = tileAt(std::max(bounds.min.x, seen.min.x));
             column <= tileAt(std::min(bounds.max.x, seen.max.x)); ++column) {
            paintTile(mural, column, row);
        }
    }
}

void Renderer::paintTile(const Mural& mural, long column, long row) {
    constexpr float largestPattern = 2048; // pixels
    // In whole pixels, y up. A small painting gets only as much of the tile as it covers.
    const RectF& bounds = mural.painting->bounds;
    const Vec2 corner = Vec2{static_cast<float>(column), static_cast<float>(row)} * tilePixels;
    const Vec2 low{std::max(corner.x, std::floor(bounds.min.x * _scale)),
                   std::max(corner.y, std::floor(bounds.min.y * _scale))};
    const Vec2 high{std::min(corner.x + tilePixels, std::ceil(bounds.max.x * _scale)),
                    std::min(corner.y + tilePixels, std::ceil(bounds.max.y * _scale))};
    if (high.x <= low.x || high.y <= low.y) {
        return;
    }
    const bool hasPattern = mural.pattern.file != nullptr;
    const auto make = [&] {
        SdlPtr<SDL_Surface> tile = rasterisePainting(*mural.painting, {low / _scale, high / _scale},
                                                     wholePixels(high - low, _largestTexture));
        if (tile && hasPattern) {
            const Vec2 size =
                (mural.patternSize != Vec2{} ? mural.patternSize
                                             : _cutoutMaker.proportionsOf(mural.pattern)) *
                _scale;
            const Vec2 start{mural.patternCorner.x * _scale - low.x,
                             high.y - mural.patternCorner.y * _scale};
            paintPattern(*tile,
                         _cutoutMaker.pattern(mural.pattern, wholePixels(size, largestPattern)),
                         start, size);
        }
        return tile;
    };
    const Cutouts::Key pattern = hasPattern ? Cutouts::keyOf(mural.pattern, {}) : Cutouts::Key{};
    copy(_tiles.get(sdl(), {mural.painting, _scale, column, row, pattern}, make),
         _origin + Vec2{low.x, -high.y}, mural.tint);
}

} // namespace cogwick
