#include "game/scene/Layers.h"

#include <algorithm>
#include <utility>

namespace cogwick {
namespace {

constexpr std::uint32_t allOwnLayers = UINT32_MAX;

bool isCategoryIndex(std::size_t index) {
    return index < categoryNames.size();
}

std::uint32_t ownBitOf(std::size_t index) {
    return 1U << (index - categoryNames.size());
}

} // namespace

Layers::Layers(const Level& level) : _names(categoryNames.begin(), categoryNames.end()) {
    _names.insert(_names.end(), level.ownLayers.begin(), level.ownLayers.end());
}

std::size_t Layers::indexOf(std::string_view layer) const {
    return static_cast<std::size_t>(std::ranges::find(_names, layer) - _names.begin());
}

std::string_view Layers::layerOf(const CollisionFilter& filter) const {
    return _names.at(filter.ownLayer ? categoryNames.size() + *filter.ownLayer
                                     : static_cast<std::size_t>(filter.category));
}

bool Layers::meets(const CollisionFilter& filter, std::string_view layer) const {
    const std::size_t index = indexOf(layer);
    return isCategoryIndex(index) ? filter.mask.has(static_cast<CollisionCategory>(index))
                                  : (filter.ownMask.value_or(allOwnLayers) & ownBitOf(index)) != 0;
}

CollisionFilter Layers::putOn(CollisionFilter filter, std::string_view layer) const {
    if (const std::size_t index = indexOf(layer); isCategoryIndex(index)) {
        filter.category = static_cast<CollisionCategory>(index);
        filter.ownLayer.reset();
    } else if (index < _names.size()) {
        filter.ownLayer = static_cast<std::uint8_t>(index - categoryNames.size());
    }
    return filter;
}

CollisionFilter Layers::setMeeting(CollisionFilter filter, std::string_view layer,
                                   bool meets) const {
    if (const std::size_t index = indexOf(layer); isCategoryIndex(index)) {
        const CategoryMask before = std::exchange(filter.mask, {});
        for (std::size_t i = 0; i < categoryNames.size(); ++i) {
            const auto category = static_cast<CollisionCategory>(i);
            if (i == index ? meets : before.has(category)) {
                filter.mask.add(category);
            }
        }
    } else if (index < _names.size()) {
        const std::uint32_t all = ownBitOf(_names.size()) - 1;
        const std::uint32_t before = filter.ownMask.value_or(all);
        filter.ownMask = meets ? before | ownBitOf(index) : before & ~ownBitOf(index);
    }
    return filter;
}

} // namespace cogwick
