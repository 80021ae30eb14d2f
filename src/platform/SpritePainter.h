#pragma once

#include "platform/BlendPass.h"
#include "platform/Cutouts.h"
#include "platform/DataFolders.h"
#include "platform/Easel.h"

#include <tuple>

namespace cogwick {

/// Paints each sprite by the cheapest way that suits its size, angle and tint.
class SpritePainter {
public:
    SpritePainter(const Easel& easel, const DataFolders& data, Cutouts& cutoutMaker)
        : _easel(easel), _data(data), _cutoutMaker(cutoutMaker) {}

    void paint(const Sprite& sprite);
    void nextFrame();
    void forgetTextures();

private:
    using SpriteKey = std::tuple<std::string_view, PixelSize, int>; ///< With the border.
    using CutoutKey = std::tuple<Cutouts::Key, int>;                ///< With the border.

    std::filesystem::path fileOf(const Sprite& sprite);
    const Texture& textureOf(const Sprite& sprite, BlendPass pass, PixelSize size, int border);
    void paintPass(Sprite sprite, BlendPass pass);
    bool paintTintedFromCache(const Sprite& sprite, PixelSize size, Vec2 topLeft);
    bool paintTurnedFromCache(const Sprite& sprite, const Texture& texture);
    void paintOversized(const Sprite& sprite, const Texture& texture);

    const Easel& _easel;
    const DataFolders& _data;
    Cutouts& _cutoutMaker;
    TextureCache<std::tuple<SpriteKey, int>> _sprites; ///< By the flips too.
    TextureCache<CutoutKey> _cutouts;
    TextureCache<std::tuple<SpriteKey, int>> _turned;           ///< By the angle too.
    TextureCache<std::tuple<SpriteKey, std::uint32_t>> _tinted; ///< By the tint too.
    TextureCache<std::tuple<CutoutKey, std::uint32_t, BlendPass>> _blended;
};

} // namespace cogwick
