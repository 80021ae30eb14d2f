#pragma once

#include "cogwick/core/DrawList.h"
#include "platform/Cutouts.h"
#include "platform/DataFolders.h"
#include "platform/Easel.h"
#include "platform/Fonts.h"
#include "platform/LightTextures.h"
#include "platform/MuralPainter.h"
#include "platform/SpritePainter.h"
#include "platform/TextureCache.h"

#include <functional>
#include <tuple>

namespace cogwick {

/// Paints DrawLists. It rasterises each picture at the size at which it is shown, and keeps it.
class Renderer {
public:
    /// Gives the surface that a software renderer draws on. A window's changes with its size.
    using Canvas = std::function<SDL_Surface*()>;

    /// What a window's frame may spend on making pictures.
    static constexpr std::chrono::milliseconds usualAllowance{2};

    Renderer(SdlPtr<SDL_Renderer> sdl, const DataFolders& data, Canvas canvas = {});
    // Its painters refer to its members.
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    SDL_Renderer* sdl() const { return _easel.sdl(); }
    const DataFolders& data() const { return _data; }
    /// In pixels, and at least one each way.
    Vec2 size() const { return _easel.size(); }

    /// From (0, 0) at the lower left to (1, 1) at the upper right.
    Vec2 fractionAt(SDL_Point pixel) const {
        return {static_cast<float>(pixel.x) / size().x, 1 - static_cast<float>(pixel.y) / size().y};
    }

    Allowance& allowance() { return _easel.maker().allowance; }

    void beginFrame();
    /// The list's view fills the output, and so should have its proportions.
    void draw(const DrawList& list);
    /// Draws nothing, but makes the list's pictures as `shown` would need them, as far as the
    /// allowance goes.
    void prepare(const DrawList& list, const RectF& shown);
    /// Darkens and colours all that has been drawn so far.
    void applyLight(const LightMap& map);
    /// How much room a text would take in a list with that view.
    Vec2 measure(const Text& text, const RectF& view);
    /// For when the graphics device has lost them.
    void forgetTextures();

private:
    const Texture& textureOf(const Text& text);

    void paint(const Sprite& sprite) { _sprites.paint(sprite); }
    void paint(const Mural& mural) { _murals.paint(mural); }
    void paint(const Line& line);
    void paint(const Triangle& triangle);
    void paint(const Panel& panel);
    void paint(const Text& text);

    Easel _easel; ///< First, since it must outlive the textures.
    Canvas _canvas;
    DataFolders _data;
    Fonts _fonts;
    Cutouts _cutoutMaker;
    ShapeFiller _filler;
    SpritePainter _sprites;
    MuralPainter _murals;
    TextureCache<std::tuple<PixelSize, int, std::uint32_t>> _panels; ///< By radius and colour too.
    TextureCache<TextKey> _texts;
    LightTextures _light;
    Vec2 _lastSize;
    TextKey _wantedText{}; ///< Kept for its string's memory.
};

} // namespace cogwick
