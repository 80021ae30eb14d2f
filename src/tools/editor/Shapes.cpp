#include "tools/editor/Shapes.h"

#include "physics/Outlines.h"

#include <algorithm>

namespace cogwick {
namespace {

float distanceTo(const Polygon& line, Vec2 point) {
    float least = 1e9F;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Vec2 along = line[i] - line[i - 1];
        const float share = std::clamp(
            dot(point - line[i - 1], along) / std::max(dot(along, along), 1e-9F), 0.0F, 1.0F);
        least = std::min(least, length(line[i - 1] + along * share - point));
    }
    return least;
}

bool isInGround(const LevelObject& object, Polygon line, Vec2 point) {
    if ((!object.has("closed") && !edits::isClosed(object)) || line.size() < 2) {
        return false;
    }
    if (!edits::isClosed(object)) {
        const Vec2 down{0, object.has("thickness") ? -object.number("thickness") : -1e4F};
        line.insert(line.end(), {line.back() + down, line.front() + down});
    }
    return contains({line}, point);
}

void addPointHandles(const LevelObject& object, const FieldSpec& field, float pixel,
                     std::vector<Handle>& handles) {
    constexpr float beyondTheEnd = 34; // pixels
    const Polygon& points = object.points(field.key);
    const bool isClosed = edits::isClosed(object);
    const auto addNew = [&](Vec2 place, std::size_t at) {
        handles.push_back({Handle::Kind::NewPoint, place, {}, field.key, at});
    };
    for (std::size_t i = 0; i < points.size(); ++i) {
        handles.push_back({Handle::Kind::Point, points[i], {}, field.key, i});
    }
    const Polygon line = Shapes::lineOf(object);
    const std::size_t skipped = object.has("position") ? 1 : 0; // A path starts at the position.
    for (std::size_t i = 1; i < line.size(); ++i) {
        addNew(lerp(line[i - 1], line[i], 0.5F), i - skipped);
    }
    if (!isClosed && line.size() > 1) {
        addNew(line.back() +
                   normalized(line.back() - line[line.size() - 2]) * (beyondTheEnd * pixel),
               points.size());
    }
    if (!isClosed && line.size() > 1 && skipped == 0) {
        addNew(line[0] + normalized(line[0] - line[1]) * (beyondTheEnd * pixel), 0);
    }
}

} // namespace

std::optional<RotatedRectF> Shapes::rectOf(const LevelObject& object) const {
    if (!object.has("position")) {
        return std::nullopt;
    }
    RotatedRectF rect = object.rect();
    rect.size = rect.size != Vec2{} ? rect.size : _samples.of(object).size;
    return rect;
}

Polygon Shapes::lineOf(const LevelObject& object) {
    Polygon line;
    for (const FieldSpec& field : object.table()) {
        if (field.kind == FieldKind::Point && object.has(field.key)) {
            line.push_back(object.pair(field.key));
        } else if (field.kind == FieldKind::Points && object.has(field.key)) {
            line.insert(line.end(), object.points(field.key).begin(),
                        object.points(field.key).end());
        }
    }
    if (object.has("length") && object.has("position")) {
        line.push_back(object.rect().toWorld({0, -object.number("length")}));
    } else if (edits::isClosed(object) && !line.empty()) {
        line.push_back(line.front());
    }
    return line;
}

std::optional<std::size_t> Shapes::objectAt(Vec2 point, float pixel,
                                            const std::function<bool(std::size_t)>& counts) const {
    constexpr float slack = 5;       // pixels
    constexpr float areaOfALine = 3; // m²: small things on a line come before it
    constexpr float areaOfGround = 1e7F;
    std::optional<std::size_t> best;
    float smallest = 1e9F;
    for (std::size_t index = 0; index < _document.size(); ++index) {
        const std::optional<LevelObject>& object = _document.at(index).read;
        const std::optional<RotatedRectF> rect = object ? rectOf(*object) : std::nullopt;
        const Polygon line = object ? lineOf(*object) : Polygon();
        const float area = rect && RectF::around({}, rect->size)
                                       .grown(slack * pixel / 2)
                                       .contains(rect->toLocal(point))
                               ? rect->size.x * rect->size.y
                           : distanceTo(line, point) < slack * pixel ? areaOfALine
                           : object && isInGround(*object, line, point)
                               ? (object->has("closed") ? areaOfGround : areaOfALine)
                               : 2e9F;
        if (area <= smallest && (!counts || counts(index))) {
            smallest = area;
            best = index;
        }
    }
    return best;
}

edits::Selection Shapes::objectsIn(const RectF& area) const {
    edits::Selection found;
    for (std::size_t index = 0; index < _document.size(); ++index) {
        if (const std::optional<LevelObject>& object = _document.at(index).read;
            object && area.contains(object->extent().min) && area.contains(object->extent().max)) {
            found.insert(index);
        }
    }
    return found;
}

std::vector<Handle> Shapes::handlesOf(std::size_t index, float pixel) const {
    constexpr float turnArm = 26; // pixels
    const std::optional<LevelObject>& object = _document.at(index).read;
    std::vector<Handle> handles;
    for (const FieldSpec& field : object ? object->table() : std::span<const FieldSpec>()) {
        const std::optional<RotatedRectF> rect = rectOf(*object);
        if (field.kind == FieldKind::Points && object->has(field.key)) {
            addPointHandles(*object, field, pixel, handles);
        } else if (field.kind == FieldKind::Point && field.key != "position" &&
                   object->has(field.key)) {
            handles.push_back({Handle::Kind::Point, object->pair(field.key), {}, field.key});
        } else if (rect && field.key == "angle") {
            handles.push_back(
                {Handle::Kind::Turn, rect->toWorld({0, rect->size.y / 2 + turnArm * pixel})});
        } else if (rect && (field.key == "size" || field.key == "radius")) {
            for (const Vec2 corner : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}}) {
                handles.push_back(
                    {Handle::Kind::Corner, rect->toWorld(scaled(corner, rect->size / 2)), corner});
            }
        }
    }
    return handles;
}

} // namespace cogwick
