#include "tools/editor/Handles.h"

namespace cogwick {
namespace {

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
    const std::size_t skipped =
        object.has("position") && !isClosed ? 1 : 0; // A path starts at the position.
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

/// An axis is only a direction, so its arrow has a length of its own.
void addArrow(const LevelObject& object, const FieldSpec& field, Vec2 start, float pixel,
              std::vector<Handle>& handles) {
    constexpr float axisLength = 90; // pixels
    const Vec2 vector = object.has(field.key)    ? object.pair(field.key)
                        : field.usual != nullptr ? std::get<Vec2>(field.usual(object))
                                                 : Vec2{};
    if (vector != Vec2{}) {
        const Vec2 tip =
            start + (field.key == "axis" ? normalized(vector) * (axisLength * pixel) : vector);
        handles.push_back({Handle::Kind::Arrow, tip, start, field.key});
    }
}

} // namespace

std::vector<Handle> handlesOf(const Shapes& shapes, std::size_t index, float pixel) {
    constexpr float turnArm = 26; // pixels
    const std::optional<LevelObject>& object = shapes.document().at(index).read;
    std::vector<Handle> handles;
    if (!object || !shapes.canBeSelected(index)) {
        return handles;
    }
    const std::optional<RotatedRectF> rect = shapes.rectOf(*object);
    for (const Dial& dial : dialsOf(shapes, *object, pixel)) {
        handles.push_back({.kind = Handle::Kind::Dial,
                           .place = dial.placeOf(dial.value()),
                           .key = dial.key,
                           .dial = dial});
    }
    for (const FieldSpec& field : object->table()) {
        if (field.kind == FieldKind::Points && object->has(field.key)) {
            addPointHandles(*object, field, pixel, handles);
        } else if (field.kind == FieldKind::Point && field.key != "position" &&
                   object->has(field.key)) {
            handles.push_back({Handle::Kind::Point, object->pair(field.key), {}, field.key});
        } else if (rect && field.kind == FieldKind::Vector && field.frame == FieldFrame::World) {
            addArrow(*object, field, rect->center, pixel, handles);
        } else if (rect && field.kind == FieldKind::Reference && field.key == "target") {
            handles.push_back(
                {Handle::Kind::Plug, rect->toWorld({rect->size.x / 2 + turnArm * pixel, 0})});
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
