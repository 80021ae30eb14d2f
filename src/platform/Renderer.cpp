#include "platform/Renderer.h"

#include "platform/SoftwareLight.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace cogwick {

Renderer::Renderer(SdlPtr<SDL_Renderer> sdl, const DataFolders& data, Canvas canvas)
    : _easel(std::move(sdl)), _canvas(std::move(canvas)), _data(data), _fonts(data),
      _cutoutMaker(data.picture("ui/placeholder")), _sprites(_easel, _data, _cutoutMaker),
      _murals(_easel, _cutoutMaker, _filler) {}

void Renderer::beginFrame() {
    // Enough for the layers of the view, for what is around it, and for where it may leap to.
    constexpr float screensKept = 5;
    constexpr std::int64_t leastKept = 6'000'000; // pixels
    const auto budget =
        std::max(static_cast<std::int64_t>(screensKept * size().x * size().y), leastKept);
    _sprites.nextFrame(budget);
    _murals.nextFrame(budget);
    _texts.nextFrame(leastKept);
    _panels.nextFrame(leastKept);
    allowance().beginFrame(std::exchange(_lastSize, size()) != size());
    SDL_SetRenderDrawColor(sdl(), 0, 0, 0, 255);
    SDL_RenderClear(sdl());
    SDL_SetRenderDrawBlendMode(sdl(), SDL_BLENDMODE_BLEND);
}

void Renderer::forgetTextures() {
    _sprites.forgetTextures();
    _murals.forgetTextures();
    _texts.clear();
    _panels.clear();
    _light = {};
    _easel.maker().atlas().forget();
    allowance().waiveOnce();
}

void Renderer::draw(const DrawList& list) {
    _easel.setView(list.view());
    for (const DrawList::Command& command : list.commands()) {
        std::visit([this](const auto& what) { paint(what); }, command);
    }
}

void Renderer::prepare(const DrawList& list, const RectF& shown) {
    _easel.setView(shown);
    _easel.lookAt(list.view());
    _easel.maker().isPreparing = true;
    for (const DrawList::Command& command : list.commands()) {
        if (const auto* sprite = std::get_if<Sprite>(&command)) {
            paint(*sprite);
        } else if (const auto* mural = std::get_if<Mural>(&command)) {
            paint(*mural);
        }
    }
    _easel.maker().isPreparing = false;
}

void Renderer::applyLight(const LightMap& map) {
    if (_easel.isSoftware() && _canvas) {
        SDL_RenderFlush(sdl()); // SDL puts off drawing until it must.
        if (SDL_Surface* surface = _canvas();
            surface != nullptr && applyLightInPlace(*surface, map)) {
            return;
        }
    }
    _light.apply(sdl(), map);
}

Vec2 Renderer::measure(const Text& text, const RectF& view) {
    _easel.setView(view);
    return toVec2(textureOf(text).size) / _easel.scale();
}

void Renderer::paint(const Line& line) {
    Vec2 from = line.from;
    Vec2 to = line.to;
    if (!clipSegment(from, to, _easel.view().grown(line.width))) {
        return;
    }
    from = _easel.toPixels(from);
    to = _easel.toPixels(to);
    const bool isSteep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
    const Vec2 across = isSteep ? Vec2{1, 0} : Vec2{0, 1};
    const float slant = from == to ? 1 : std::abs(cross(normalized(to - from), across));
    const long strands = std::max(std::lround(line.width * _easel.scale() / slant), 1L);
    if (!_easel.isSoftware()) {
        const Vec2 side = across * (static_cast<float>(strands) / 2);
        const Vec2 cap = (from == to ? Vec2{1, 0} : normalized(to - from)) / 2;
        return _easel.fillConvex(
            std::array{from - cap - side, to + cap - side, to + cap + side, from - cap + side},
            line.color);
    }
    // Side by side, one pixel each: the software renderer makes a mess of thin triangles.
    SDL_SetRenderDrawColor(sdl(), line.color.r, line.color.g, line.color.b, line.color.a);
    for (long i = 0; i < strands; ++i) {
        const Vec2 shift = across * (static_cast<float>(i) - static_cast<float>(strands - 1) / 2);
        SDL_RenderDrawLineF(sdl(), from.x + shift.x, from.y + shift.y, to.x + shift.x,
                            to.y + shift.y);
    }
}

void Renderer::paint(const Triangle& triangle) {
    const std::array corners{_easel.toPixels(triangle.corners[0]),
                             _easel.toPixels(triangle.corners[1]),
                             _easel.toPixels(triangle.corners[2])};
    const RectF output = RectF{{}, _easel.size()}.grown(2);
    const RectF covered = RectF::covering(corners);
    if (!covered.overlaps(output)) {
        return;
    }
    // The software renderer's arithmetic overflows on one that reaches far outside.
    const bool isNear =
        output.grown(100).contains(covered.min) && output.grown(100).contains(covered.max);
    const Polygon clipped =
        isNear ? Polygon() : clipPolygon({corners.begin(), corners.end()}, output);
    _easel.fillConvex(isNear ? std::span<const Vec2>(corners) : clipped, triangle.color);
}

void Renderer::paint(const Panel& panel) {
    const Vec2 topLeft = _easel.toPixels({panel.area.min.x, panel.area.max.y});
    const Vec2 pixels = panel.area.size() * _easel.scale();
    const int radius = static_cast<int>(panel.cornerRadius * _easel.scale());
    if (radius == 0) {
        // Each edge is rounded by itself, so that neighbours meet with no gap and no overlap.
        const Vec2 low{std::round(topLeft.x), std::round(topLeft.y)};
        const Vec2 high = _easel.toPixels({panel.area.max.x, panel.area.min.y});
        _easel.fill(
            {low,
             {std::max(std::round(high.x), low.x + 1), std::max(std::round(high.y), low.y + 1)}},
            panel.color);
    } else {
        const PixelSize size = wholePixels(pixels, _easel.largestTexture());
        // The software renderer blends several times faster if it needn't tint too.
        const Color baked = _easel.isSoftware() ? panel.color : Color{};
        _easel.copy(_panels.get(_easel.maker(), {size, radius, std::bit_cast<std::uint32_t>(baked)},
                                [&] { return _filler.roundedRect(size, radius, baked); }),
                    topLeft, _easel.isSoftware() ? Color{} : panel.color);
    }
}

const Texture& Renderer::textureOf(const Text& text) {
    _wantedText.text = text.words();
    _wantedText.pixelSize = std::max(static_cast<int>(std::lround(text.size * _easel.scale())), 1);
    _wantedText.wrapPixels = static_cast<int>(text.wrapWidth * _easel.scale());
    _wantedText.align = static_cast<int>(text.align);
    return _texts.get(_easel.maker(), _wantedText, [&] {
        return _fonts.rasterise(_wantedText, static_cast<int>(_easel.largestTexture()));
    });
}

void Renderer::paint(const Text& text) {
    const Texture& texture = textureOf(text);
    const Vec2 size = toVec2(texture.size);
    _easel.copy(texture,
                _easel.toPixels(text.anchor) -
                    Vec2{size.x * static_cast<float>(text.align), size.y} / 2,
                text.color);
}

} // namespace cogwick
