#pragma once

#include "platform/Easel.h"
#include "platform/Rasteriser.h"
#include "platform/TextureCache.h"

#include <climits>
#include <tuple>

namespace cogwick {

/// A picture that is wanted, and how to make it.
template <class Picture, class Rasterise>
struct Order {
    Picture picture;
    PixelSize size; ///< Not counting a border.
    Texture::Use use;
    Rasterise rasterise; ///< Takes a size and some Rows of it, and returns them with any border.
    bool comesInBands;   ///< If not, it is asked for all the rows at once.
    SDL_BlendMode mode = SDL_BLENDMODE_BLEND;
};

/// Keeps pictures that can be made at any size. It makes them as the frame's Allowance permits.
template <class Picture>
class ScalableCache {
public:
    explicit ScalableCache(TextureMaker& maker) : _maker(maker) {}

    /// At the size wanted if there is time, or else at another. Null if it has neither, or while
    /// preparing one that isn't done.
    template <class Rasterise>
    const Texture* getIfQuick(const Order<Picture, Rasterise>& order) {
        if (const Texture* exact = work(order, order.size, !mayPutOff())) {
            return exact;
        }
        if (_maker.isPreparing) {
            return nullptr;
        }
        _maker.allowance.notePutOff();
        return anySizeOf(order);
    }

    /// The same, but one that it has at no size is made at once: coarsely, if it is large.
    template <class Rasterise>
    const Texture* get(const Order<Picture, Rasterise>& order) {
        if (const Texture* known = _textures.find({order.picture, order.use, order.size});
            known != nullptr && known->isWhole()) {
            return known;
        }
        if (mayPutOff() && !_maker.isPreparing && anySizeOf(order) == nullptr) {
            const Vec2 size = toVec2(order.size);
            const float shrink =
                isMadeInBands(order, order.size) ? std::sqrt(coarsePixels / (size.x * size.y)) : 1;
            work(order,
                 shrink < 1 ? wholePixels(size * shrink, std::max(size.x, size.y)) : order.size,
                 true);
        }
        return getIfQuick(order);
    }

    void nextFrame(std::int64_t budgetPixels) { _textures.nextFrame(budgetPixels); }
    void clear() { _textures.clear(); }

private:
    static constexpr float coarsePixels = 20'000;

    /// Not if it is small, since only what is whole can go in the atlas.
    template <class Rasterise>
    static bool isMadeInBands(const Order<Picture, Rasterise>& order, PixelSize size) {
        return order.comesInBands && std::max(size.width, size.height) + 2 > Atlas::largestSide;
    }
    bool mayPutOff() const { return _maker.isPreparing || _maker.allowance.mayPutOff(); }

    template <class Rasterise>
    const Texture* anySizeOf(const Order<Picture, Rasterise>& order) {
        return _textures.largestBetween({order.picture, order.use, {}},
                                        {order.picture, order.use, {INT_MAX, INT_MAX}});
    }

    /// Null unless it gets the texture finished.
    template <class Rasterise>
    const Texture* work(const Order<Picture, Rasterise>& order, PixelSize size, bool mustFinish) {
        const int border = order.use == Texture::Use::Turned ? 1 : 0;
        const Key key{order.picture, order.use, size};
        Texture* texture = _textures.find(key);
        if (texture == nullptr && _maker.isPreparing && !_textures.hasRoomFor(size)) {
            return nullptr;
        }
        const auto isWhole = [&] { return texture != nullptr && texture->isWhole(); };
        while (!isWhole() && (mustFinish || _maker.allowance.isLeft())) {
            if (texture == nullptr) {
                texture = &_textures.add(
                    key,
                    {{size.width + 2 * border, size.height + 2 * border}, order.use, order.mode});
            }
            const int first = std::max(texture->rowsMade - border, 0);
            const int most = mustFinish || !isMadeInBands(order, size)
                                 ? size.height
                                 : std::max(texture->bandPixels / size.width, 1);
            const Rows rows{first, std::min(first + most, size.height)};
            texture->noteBandTook(_maker.allowance.spend(
                [&] { _maker.append(*texture, *order.rasterise(size, rows)); }));
        }
        return isWhole() ? texture : nullptr;
    }

    using Key = std::tuple<Picture, Texture::Use, PixelSize>;

    TextureMaker& _maker;
    TextureCache<Key> _textures;
};

} // namespace cogwick
