#pragma once

#include "cogwick/level/Level.h"
#include "core/Paintings.h"
#include "core/StateHash.h"
#include "physics/Outlines.h"

namespace cogwick {

/// What `paint` gives, from the level's Paintings if it has any. It may depend only on the region
/// and the style, which is any text. Ground that has `moved` from its first place may move again,
/// so its painting isn't kept.
template <class Paint>
std::shared_ptr<const Painting> sharedPainting(const Level& level, Vec2 moved, const Region& region,
                                               std::string_view style, Paint paint) {
    if (!level.paintings || moved != Vec2{}) {
        return std::make_shared<const Painting>(paint());
    }
    StateHash hash;
    for (const char letter : style) {
        hash.count("style", letter);
    }
    for (const Polygon& outline : region) {
        hash.count("points", std::ssize(outline));
        for (const Vec2 point : outline) {
            hash.vector("point", point);
        }
    }
    return level.paintings->get(hash.value(), paint);
}

} // namespace cogwick
