#include "import/guessing/Paths.h"

#include "core/PlainText.h"
#include "import/guessing/Words.h"
#include "import/reading/ParseNumber.h"

#include <algorithm>

namespace cogwick::maps {
namespace {

/// The first of those properties that is a number, however its name is cased or spaced.
std::optional<float> numberIn(const Object& object, const std::vector<std::string>& names) {
    for (const Property& property : object.properties) {
        const std::optional<double> value =
            property.isLink ? std::nullopt : parseNumber(trimmed(property.value));
        if (value && std::abs(*value) < 1e6 &&
            std::ranges::count(names, squeezed(property.name)) > 0) {
            return static_cast<float>(*value);
        }
    }
    return std::nullopt;
}

/// "move" and "x" give "movex" and "xmove".
std::vector<std::string> namesAlong(char axis, std::string_view stems) {
    std::vector<std::string> names;
    for (const std::string_view stem : split(stems)) {
        names.insert(names.end(), {std::string(stem) + axis, axis + std::string(stem)});
    }
    return names;
}

/// The way that its properties point, such as `vertical` or `direction = up`. By default, right.
Vec2 directionOf(const Object& object) {
    for (const Property& property : object.properties) {
        const bool isAWay = mentions({property.name}, {"direction", "dir", "axis", "orientation"});
        const Labels said{std::string(isAWay ? property.value : labelIn(property, false))};
        if (mentions(said, {"vertical", "y", "down"})) {
            return {0, 1};
        }
        if (mentions(said, {"up", "left"})) {
            return mentions(said, {"up"}) ? Vec2{0, -1} : Vec2{-1, 0};
        }
    }
    return {1, 0};
}

Polygon lineInMap(const Paths::Placed& line) {
    Polygon points = line.object->outline();
    for (Vec2& point : points) {
        point += line.layer->offset;
    }
    if (line.object->shape == Object::Shape::Polygon) {
        points.push_back(points.front());
    }
    return points;
}

/// A line that begins on the thing is followed from where the thing is, and not jumped to.
Polygon followedFrom(const RectF& area, Polygon line, float slack) {
    const RectF near = area.grown(slack);
    if (!near.contains(line.front()) && near.contains(line.back())) {
        std::ranges::reverse(line);
    }
    if (line.size() > 1 && near.contains(line.front())) {
        const Vec2 shift = area.center() - line.front();
        for (Vec2& point : line) {
            point += shift;
        }
        return line;
    }
    // A point on a grid is seldom just level with the thing's centre, though it is meant to be.
    for (Vec2& point : line) {
        const Vec2 off = point - area.center();
        if (std::abs(off.y) <= slack && std::abs(off.x) > std::abs(off.y)) {
            point.y = area.center().y;
        } else if (std::abs(off.x) <= area.size().x / 2) {
            point.x = area.center().x;
        }
    }
    line.insert(line.begin(), area.center());
    return line;
}

} // namespace

std::optional<float> speedOf(const Object& object) {
    return numberIn(object, {"speed", "movespeed", "velocity"});
}

Paths::Paths(const Map& map) : _map(map) {
    constexpr std::size_t mostLines = 1000; // Each mover looks at them all.
    for (const Layer& layer : map.layers) {
        for (const Object& object : layer.objects) {
            if (object.id != 0) {
                _byId.try_emplace(std::to_string(object.id), Placed{&object, &layer});
            }
            if (object.points.size() > 1 && !object.name.empty()) {
                _linesByName.try_emplace(object.name, Placed{&object, &layer});
            }
            if (object.points.size() > 1 && object.shape == Object::Shape::Polyline &&
                _lines.size() < mostLines &&
                !mentions({layer.name}, {"collision", "collider", "ground"})) {
                _lines.push_back({&object, &layer});
            }
        }
    }
}

std::vector<Paths::Placed> Paths::linksOf(const Object& object) const {
    std::vector<Placed> linked;
    for (const Property& property : object.properties) {
        if (property.isLink && _byId.contains(property.value) &&
            _byId.at(property.value).object->id != object.id) {
            linked.push_back(_byId.at(property.value));
        }
    }
    return linked;
}

Polygon Paths::stopsByReference(const Object& object, const Layer& layer, bool isMover) const {
    for (const Property& property : object.properties) {
        const bool isAboutAWay =
            isMover ||
            mentions({property.name}, {"path", "route", "waypoint", "point", "end", "destination"});
        if (!property.points.empty() && isAboutAWay) {
            Polygon points = property.points;
            std::ranges::transform(points, points.begin(),
                                   [&](Vec2 point) { return point + layer.offset; });
            return points;
        }
        const std::map<std::string, Placed>& known = property.isLink ? _byId : _linesByName;
        if (const auto found = known.find(property.value); found != known.end() && isAboutAWay) {
            const Placed& other = found->second;
            return other.object->points.size() > 1
                       ? lineInMap(other)
                       : Polygon{_map.rectOf(*other.object).center + other.layer->offset};
        }
    }
    const RotatedRectF rect = _map.rectOf(object);
    const RectF near = RectF::around(rect.center + layer.offset, rect.size).grown(_map.cell.y / 2);
    for (const Placed& line : isMover ? _lines : std::span<const Placed>()) {
        const auto isNear = [&](Vec2 end) {
            return near.contains(line.object->placed(end) + line.layer->offset);
        };
        if (isNear(line.object->points.front()) || isNear(line.object->points.back())) {
            return lineInMap(line);
        }
    }
    return {};
}

Polygon Paths::stopsByNumbers(const Object& object, const RectF& area) const {
    // A distance of less than a tile would be no journey, so such a number counts tiles.
    const auto inPixels = [&](float distance) {
        return std::abs(distance) < _map.cell.x ? distance * _map.cell.x : distance;
    };
    const Vec2 center = area.center();
    const Vec2 half = area.size() / 2;
    const auto left = numberIn(object, {"boundaryleft", "leftbound", "minx"});
    const auto right = numberIn(object, {"boundaryright", "rightbound", "maxx"});
    if (left && right) {
        return {{*left + half.x, center.y}, {*right - half.x, center.y}};
    }
    const auto bottom = numberIn(object, {"boundarybottom"});
    const auto top = numberIn(object, {"boundarytop"});
    if (bottom && top) { // Python's Arcade counts up from the map's bottom.
        return {{center.x, _map.size.y - *bottom - half.y},
                {center.x, _map.size.y - *top + half.y}};
    }
    const auto before = numberIn(object, {"offneg"});
    const auto after = numberIn(object, {"offpos"});
    if (before && after) {
        return {center - directionOf(object) * inPixels(*before),
                center + directionOf(object) * inPixels(*after)};
    }
    constexpr std::string_view places = "end to target dest destination";
    const auto endX = numberIn(object, namesAlong('x', places));
    const auto endY = numberIn(object, namesAlong('y', places));
    if (endX || endY) {
        const Vec2 end{endX.value_or(object.position.x), endY.value_or(object.position.y)};
        return {center, center + end - object.position};
    }
    constexpr std::string_view distances = "d move offset distance dist range travel delta";
    const Vec2 shift{inPixels(numberIn(object, namesAlong('x', distances)).value_or(0)),
                     inPixels(numberIn(object, namesAlong('y', distances)).value_or(0))};
    const float distance = inPixels(
        numberIn(object, {"distance", "range", "travel", "movedistance", "moverange"}).value_or(0));
    return {center, center + (shift != Vec2{} ? shift : directionOf(object) * distance)};
}

std::optional<Path> Paths::pathOf(const Object& object, const Layer& layer, bool isMover) const {
    const Vec2 plank{3 * _map.cell.x, _map.cell.y / 2};
    if (!object.points.empty()) {
        return isMover && object.points.size() > 1
                   ? std::optional(Path{lineInMap({&object, &layer}), plank})
                   : std::nullopt;
    }
    const RotatedRectF rect = _map.rectOf(object);
    const RectF area = RectF::around(rect.center + layer.offset, rect.size);
    Path path{stopsByReference(object, layer, isMover)};
    path.stops = path.stops.empty() ? stopsByNumbers(object, area)
                                    : followedFrom(area, path.stops, _map.cell.y);
    if (RectF::covering(path.stops).size() != Vec2{}) {
        path.size = object.isPoint() && isMover ? plank : Vec2{};
        return path;
    }
    // A long sliver that has a speed is the track of something that its game adds.
    const auto [thickness, span] = std::minmax(rect.size.x, rect.size.y);
    if (object.tile.id == 0 && speedOf(object).value_or(0) != 0 && thickness < _map.cell.y / 3 &&
        span > 3 * _map.cell.x) {
        const Vec2 half = rect.size.x > rect.size.y ? Vec2{span / 2, 0} : Vec2{0, span / 2};
        return Path{{area.center() - half, area.center() + half}, plank};
    }
    return std::nullopt;
}

} // namespace cogwick::maps
