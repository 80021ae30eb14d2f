#pragma once

#include "platform/BlendPass.h"
#include "platform/Cutouts.h"
#include "platform/DataFolders.h"
#include "platform/Easel.h"
#include "platform/ScalableCache.h"

#include <tuple>

namespace cogwick {

/// Paints each sprite by the cheapest way that suits its size, angle and tint.
class SpritePainter {
public:
    SpritePainter(Easel& easel, const DataFolders& data, Cutouts& cutoutMaker)
        : _easel(easel), _data(data), _cutoutMaker(cutoutMaker) {}

    void paint(const Sprite& sprite);
    void nextFrame(std::int64_t budgetPixels);
    void forgetTextures();

private:
    using AssetKey = std::tuple<std::string_view, int, std::uint32_t>; ///< With flips and a tint.
    using CutoutKey = std::tuple<Cutouts::Key, BlendPass, std::uint32_t>; ///< With a tint.

    std::filesystem::path fileOf(const Sprite& sprite);
    /// With the tint worked into its pixels.
    auto orderFor(const Sprite& asset, PixelSize size, Texture::Use use, Color tint);
    const Texture* textureOf(const Sprite& sprite, BlendPass pass, PixelSize size,
                             Texture::Use use);
    void paintPass(Sprite sprite, BlendPass pass);
    bool paintTintedFromCache(const Sprite& sprite, PixelSize size, Vec2 topLeft);
    bool paintTurnedFromCache(const Sprite& sprite, PixelSize size);
    PixelSize affordable(PixelSize size) const;
    void paintTurned(const Sprite& sprite, const Texture& texture, PixelSize size);
    void paintOversized(const Sprite& sprite, const Texture& texture);

    Easel& _easel;
    const DataFolders& _data;
    Cutouts& _cutoutMaker;
    ScalableCache<AssetKey> _assets{_easel.maker()};
    ScalableCache<CutoutKey> _cutouts{_easel.maker()};
    TextureCache<std::tuple<std::string_view, PixelSize, int>> _turned; ///< By a step of the angle.
};

} // namespace cogwick
