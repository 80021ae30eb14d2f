#include "tools/editor/Edits.h"

#include "tools/editor/Links.h"

#include <algorithm>

namespace cogwick::edits {
namespace {

/// To the millimetre, so that dragging leaves no long tails in the file.
double rounded(double number) {
    return std::round(number * 1000) / 1000 + 0.0;
}

Json tidyJson(FieldValue value) {
    const auto tidy = [](Vec2& pair) {
        pair = {static_cast<float>(rounded(pair.x)), static_cast<float>(rounded(pair.y))};
    };
    if (auto* pair = std::get_if<Vec2>(&value)) {
        tidy(*pair);
    } else if (auto* points = std::get_if<Polygon>(&value)) {
        std::ranges::for_each(*points, tidy);
    }
    return toJson(value);
}

void transformPlaces(LevelDocument& document, std::size_t index,
                     const std::function<Vec2(Vec2)>& transform) {
    const std::optional<LevelObject> object = document.at(index).read;
    for (const FieldSpec& field : object ? object->table() : std::span<const FieldSpec>()) {
        if (field.kind == FieldKind::Point && object->isSet(field.key)) {
            put(document, index, field.key, transform(object->pair(field.key)));
        } else if (field.kind == FieldKind::Points && object->isSet(field.key)) {
            Polygon points = object->points(field.key);
            std::ranges::transform(points, points.begin(), transform);
            put(document, index, field.key, points);
        }
    }
}

void setInScene(LevelDocument& document, std::string_view key, Json value) {
    Json head = document.head();
    Json scene = memberOf(head, "scene") != nullptr ? *memberOf(head, "scene") : Json::object();
    setMember(scene, key, std::move(value));
    setMember(head, "scene", std::move(scene));
    document.setHead(std::move(head));
}

Polygon pointsOf(const LevelDocument& document, std::size_t index, std::string_view key) {
    const LevelObject& object = document.at(index).read.value();
    return object.has(key) ? object.points(key) : Polygon();
}

} // namespace

void put(LevelDocument& document, std::size_t index, std::string_view key,
         const std::optional<FieldValue>& value) {
    Json object = document.at(index).json;
    setMember(object, key, value ? tidyJson(*value) : Json());
    document.set(index, std::move(object));
}

std::optional<FieldValue> placeFor(const FieldSpec& field, Vec2 position) {
    constexpr Vec2 halfSpan{3, 0};
    if (!field.required && field.key != "position" && field.key != "from" && field.key != "to") {
        return std::nullopt;
    }
    if (!field.required && field.key != "position") { // A rope hangs from the click.
        return field.key == "to" ? position : position - Vec2{0, halfSpan.x};
    }
    if (field.kind == FieldKind::Point) {
        return position + (field.key == "from" ? -halfSpan : field.key == "to" ? halfSpan : Vec2{});
    }
    if (field.kind == FieldKind::Points) {
        return Polygon{position - halfSpan, position + halfSpan};
    }
    return std::nullopt;
}

std::size_t add(LevelDocument& document, const EntitySchema& schema, Vec2 position,
                const Json& given) {
    for (std::size_t i = 0; i < document.size() && schema.role == EntityRole::Player; ++i) {
        if (document.at(i).read && document.at(i).read->role() == EntityRole::Player) {
            put(document, i, "position", position);
            return i;
        }
    }
    Json object{{"type", schema.type}};
    for (const FieldSpec& field : schema.fields) {
        if (const std::optional<FieldValue> place = placeFor(field, position); place) {
            object[std::string(field.key)] = tidyJson(*place);
        }
    }
    object.update(given);
    return document.append(std::move(object));
}

void erase(LevelDocument& document, const Selection& selection) {
    std::for_each(selection.rbegin(), selection.rend(),
                  [&](std::size_t index) { document.erase(index); });
}

void move(LevelDocument& document, const Selection& selection, Vec2 offset) {
    for (const std::size_t index : offset != Vec2{} ? selection : Selection()) {
        transformPlaces(document, index, [&](Vec2 point) { return point + offset; });
    }
}

void rotate(LevelDocument& document, const Selection& selection, Vec2 pivot, float degrees) {
    for (const std::size_t index : degrees != 0 ? selection : Selection()) {
        transformPlaces(document, index, [&](Vec2 point) {
            return pivot + rotated(point - pivot, toRadians(degrees));
        });
        if (const std::optional<LevelObject>& object = document.at(index).read;
            object && object->has("angle")) {
            const double angle =
                rounded(std::remainder(object->get<double>("angle") + degrees, 360));
            const bool isUsual = angle == std::get<double>(object->spec("angle")->fallback.value());
            put(document, index, "angle", isUsual ? std::nullopt : std::optional(angle));
        }
    }
}

void resize(LevelDocument& document, std::size_t index, const RotatedRectF& rect) {
    constexpr float least = 0.1F; // m
    const bool hasSize = document.at(index).read->spec("size") != nullptr;
    put(document, index, hasSize ? "size" : "radius",
        hasSize ? FieldValue(Vec2{std::max(rect.size.x, least), std::max(rect.size.y, least)})
                : FieldValue(rounded(std::max({rect.size.x, rect.size.y, least}) / 2)));
    if (hasSize) {
        put(document, index, "position", rect.center);
    }
}

void setField(LevelDocument& document, std::size_t index, std::string_view key,
              const std::optional<FieldValue>& value) {
    const std::string before = nameOf(document, index);
    put(document, index, key, value);
    if (const std::string after = nameOf(document, index);
        before != after && !before.empty() && !after.empty()) {
        followRenaming(document, {{before, after}});
    }
}

void setPoint(LevelDocument& document, std::size_t index, std::string_view key, std::size_t at,
              Vec2 point) {
    if (document.at(index).read->spec(key)->kind == FieldKind::Point) {
        return put(document, index, key, point);
    }
    Polygon points = pointsOf(document, index, key);
    points.at(at) = point;
    put(document, index, key, points);
}

void insertPoint(LevelDocument& document, std::size_t index, std::string_view key, std::size_t at,
                 Vec2 point) {
    Polygon points = pointsOf(document, index, key);
    points.insert(points.begin() + static_cast<std::ptrdiff_t>(std::min(at, points.size())), point);
    put(document, index, key, points);
}

void removePoint(LevelDocument& document, std::size_t index, std::string_view key, std::size_t at) {
    const LevelObject& object = document.at(index).read.value();
    if (object.spec(key)->kind != FieldKind::Points) {
        return;
    }
    const std::size_t least = !object.spec(key)->required ? 0 : isClosed(object) ? 3 : 2;
    if (Polygon points = pointsOf(document, index, key);
        points.size() > least && at < points.size()) {
        points.erase(points.begin() + static_cast<std::ptrdiff_t>(at));
        put(document, index, key, points);
    }
}

void setName(LevelDocument& document, const std::string& name) {
    Json head = document.head();
    setMember(head, "name", name);
    document.setHead(std::move(head));
}

void setSceneField(LevelDocument& document, std::string_view key,
                   const std::optional<FieldValue>& value) {
    setInScene(document, key, value ? tidyJson(*value) : Json());
}

void setBounds(LevelDocument& document, const std::optional<RectF>& bounds) {
    setInScene(document, "bounds",
               bounds ? Json{{"min", tidyJson(bounds->min)}, {"max", tidyJson(bounds->max)}}
                      : Json());
}

bool isClosed(const LevelObject& object) {
    return object.has("closed") ? object.flag("closed")
                                : object.has("outline") || (object.has("points") &&
                                                            (object.spec("kinematic") != nullptr ||
                                                             object.role() == EntityRole::Picture));
}

RectF extentOf(const LevelDocument& document, const Selection& selection) {
    std::optional<RectF> covered;
    for (const std::size_t index : selection) {
        if (const std::optional<LevelObject>& object = document.at(index).read;
            object && object->hasPlace()) {
            covered = object->extent().united(covered.value_or(object->extent()));
        }
    }
    return covered.value_or(RectF{});
}

} // namespace cogwick::edits
