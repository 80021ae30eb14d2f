#pragma once

#include "import/map/Map.h"

#include <map>

namespace cogwick::maps {

/// Where something goes to and fro, in the map's pixels.
struct Path {
    Polygon stops; ///< Of its centre, from where it starts.
    Vec2 size{};   ///< Of the thing, if the object is only its track. Otherwise zero.
};

/// Finds the objects that others refer to, and the ways in which other engines say that a thing
/// moves.
class Paths {
public:
    struct Placed {
        const Object* object;
        const Layer* layer;
    };

    /// The map must outlive it.
    explicit Paths(const Map& map);

    /// What the object's properties link to.
    std::vector<Placed> linksOf(const Object& object) const;
    /// `isMover` is whether its labels say that it moves, in which case less proof will do.
    std::optional<Path> pathOf(const Object& object, const Layer& layer, bool isMover) const;

private:
    Polygon stopsByReference(const Object& object, const Layer& layer, bool isMover) const;
    Polygon stopsByNumbers(const Object& object, const RectF& area) const;

    const Map& _map;
    std::map<std::string, Placed> _byId;
    std::map<std::string, Placed> _linesByName;
    std::vector<Placed> _lines;
};

/// Its `speed`, in pixels a second if that is what its engine meant.
std::optional<float> speedOf(const Object& object);

} // namespace cogwick::maps
