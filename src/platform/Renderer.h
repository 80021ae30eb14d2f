#pragma once

#include "cogwick/core/DrawList.h"
#include "platform/Cutouts.h"
#include "platform/DataFolders.h"
#include "platform/Fonts.h"
#include "platform/LightTextures.h"
#include "platform/TextureCache.h"

#include <functional>
#include <tuple>

namespace cogwick {

/// Paints DrawLists. It rasterises each picture at the size at which it is shown, and keeps it.
class Renderer {
public:
    /// Gives the surface that a software renderer draws on. A window's changes with its size.
    using Canvas = std::function<SDL_Surface*()>;

    Renderer(SdlPtr<SDL_Renderer> sdl, const DataFolders& data, Canvas canvas = {});

    SDL_Renderer* sdl() const { return _sdl.get(); }
    const DataFolders& data() const { return _data; }
    /// In pixels, and at least one each way.
    Vec2 size() const;

    /// From (0, 0) at the lower left to (1, 1) at the upper right.
    Vec2 fractionAt(SDL_Point pixel) const {
        return {static_cast<float>(pixel.x) / size().x, 1 - static_cast<float>(pixel.y) / size().y};
    }

    void beginFrame();
    /// The list's view fills the output, and so should have its proportions.
    void draw(const DrawList& list);
    /// Darkens and colours all that has been drawn so far.
    void applyLight(const LightMap& map);
    /// How much room a text would take in a list with that view.
    Vec2 measure(const Text& text, const RectF& view);
    /// For when the graphics device has lost them.
    void forgetTextures();

private:
    using SpriteKey = std::tuple<std::string_view, PixelSize, int>; ///< With the border.
    using CutoutKey = std::tuple<Cutouts::Key, int>;                ///< With the border.
    /// Holding the painting keeps its address from being reused by another.
    using TileKey = std::tuple<std::shared_ptr<const Painting>, float, long, long, Cutouts::Key>;

    void setView(const RectF& view);
    Vec2 toPixels(Vec2 point) const;
    const Texture& textureOf(const Text& text);
    std::filesystem::path fileOf(const Sprite& sprite);
    const Texture& textureOf(const Sprite& sprite, PixelSize size, int border);
    void prepare(const Texture& texture, Color tint, bool upright);
    void copy(const Texture& texture, Vec2 topLeft, Color tint);
    void paintPlain(const Sprite& sprite, const Texture& texture, Vec2 topLeft);
    bool paintTurnedFromCache(const Sprite& sprite, const Texture& texture);
    void paintOversized(const Sprite& sprite, const Texture& texture);
    void paintTile(const Mural& mural, long column, long row);

    void paint(const Sprite& sprite);
    void paint(const Line& line);
    void paint(const Triangle& triangle);
    void paint(const Panel& panel);
    void paint(const Text& text);
    void paint(const Mural& mural);

    SdlPtr<SDL_Renderer> _sdl;
    Canvas _canvas;
    DataFolders _data;
    Fonts _fonts;
    TextureCache<std::tuple<SpriteKey, int>> _sprites; ///< By the flips too.
    Cutouts _cutoutMaker;
    TextureCache<CutoutKey> _cutouts;
    TextureCache<std::tuple<SpriteKey, int>> _turned;           ///< By the angle too.
    TextureCache<std::tuple<SpriteKey, std::uint32_t>> _tinted; ///< By the tint too.
    TextureCache<TileKey> _tiles;
    TextureCache<std::tuple<PixelSize, int, std::uint32_t>> _panels; ///< By radius and colour too.
    TextureCache<TextKey> _texts;
    LightTextures _light;
    TextKey _wantedText{}; ///< Kept for its string's memory.
    RectF _view;
    bool _isSoftware = false;
    float _largestTexture; ///< Pixels each way.
    std::array<float, 4> _recentScales{};
    float _scale = 1; ///< Pixels per unit of the view.
    Vec2 _origin;     ///< Where (0, 0) is, on a whole pixel so that still things don't shimmer.
};

} // namespace cogwick
