#pragma once

#include "cogwick/level/Level.h"
#include "cogwick/physics/CollisionCategory.h"

namespace cogwick {

/// A level's collision layers by name: the categories, and then its own.
class Layers {
public:
    explicit Layers(const Level& level);

    const std::vector<std::string_view>& names() const { return _names; }
    std::string_view layerOf(const CollisionFilter& filter) const;
    /// Whether its mask lets in what is on that layer. One that names no own layer takes those by
    /// their category, and so counts as having them all.
    bool meets(const CollisionFilter& filter, std::string_view layer) const;

    // Each returns the filter as it was, for a name that is no layer's.

    CollisionFilter putOn(CollisionFilter filter, std::string_view layer) const;
    CollisionFilter setMeeting(CollisionFilter filter, std::string_view layer, bool meets) const;

private:
    /// The count of them, for a name that is no layer's.
    std::size_t indexOf(std::string_view layer) const;

    std::vector<std::string_view> _names;
};

} // namespace cogwick
