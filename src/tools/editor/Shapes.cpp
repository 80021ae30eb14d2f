#include "tools/editor/Shapes.h"

#include "level/Placement.h"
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

} // namespace

bool isJoint(const EntitySchema& schema) {
    const auto isEnd = [](const FieldSpec& field) {
        return field.kind == FieldKind::Reference && (field.key == "a" || field.key == "b");
    };
    return std::ranges::count_if(schema.fields, isEnd) == 2;
}

std::optional<RotatedRectF> Shapes::rectOf(const LevelObject& object) const {
    constexpr Vec2 pinSize{0.4F, 0.4F};
    if (isJoint(object.schema()) && !object.has("from") && !object.has("to")) {
        const LevelObject* part = object.has("a") ? _document.find(object.text("a")) : nullptr;
        return object.has("position")
                   ? std::optional(RotatedRectF{object.pair("position"), pinSize})
               : part != nullptr ? std::optional(RotatedRectF{part->extent().center(), pinSize})
                                 : std::nullopt;
    }
    if (!object.has("position")) {
        return std::nullopt;
    }
    RotatedRectF rect = object.rect();
    rect.size = rect.size != Vec2{} ? rect.size : _samples.of(object).size;
    return rect;
}

std::optional<RotatedRectF> Shapes::coverOf(const LevelObject& object) const {
    std::optional<RotatedRectF> rect = rectOf(object);
    if (const float below = rect ? object.footDepth() - rect->size.y / 2 : 0; below > 0) {
        rect = {rect->toWorld({0, -below / 2}), rect->size + Vec2{0, below}, rect->angle};
    }
    return rect;
}

std::vector<LevelObject> Shapes::partsOf(std::size_t index) const {
    const LevelDocument::Entry& entry = _document.at(index);
    if (!entry.read || entry.read->role() != EntityRole::Prefab) {
        return {};
    }
    std::vector<LevelObject> parts = _samples.partsOf(entry.json);
    const Placement placement(*entry.read);
    for (LevelObject& part : parts) {
        placement.apply(part);
    }
    return parts;
}

std::vector<edits::Target> Shapes::piecesOf(std::size_t index) const {
    std::vector<edits::Target> pieces;
    const std::vector<LevelObject> parts = partsOf(index);
    for (LevelObject part : parts) {
        if (isJoint(part.schema()) && !part.hasPlace() && part.has("a") &&
            part.spec("position") != nullptr) {
            const auto body = std::ranges::find(parts, part.text("a"), &LevelObject::name);
            part.set("position", body != parts.end() ? body->extent().center()
                                                     : _document.at(index).read->pair("position"));
        }
        if (part.hasPlace()) {
            pieces.push_back({index, std::move(part), true});
        }
    }
    if (pieces.empty() && _document.at(index).read) {
        pieces.push_back({index, *_document.at(index).read});
    }
    return pieces;
}

RectF Shapes::boundsOf(const edits::Selection& selection) const {
    std::optional<RectF> covered;
    for (const std::size_t index : selection) {
        for (const edits::Target& piece : piecesOf(index)) {
            const std::optional<RotatedRectF> rect = coverOf(piece.object);
            if (rect || piece.object.hasPlace()) {
                const RectF own = piece.object.hasPlace() ? piece.object.extent() : rect->bounds();
                covered = own.united(rect ? rect->bounds() : own).united(covered.value_or(own));
            }
        }
    }
    return covered.value_or(RectF{});
}

Polygon Shapes::lineOf(const LevelObject& object) {
    Polygon line;
    for (const FieldSpec& field : object.table()) {
        if (field.kind == FieldKind::Point && object.has(field.key) && !edits::isClosed(object)) {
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

std::optional<float> Shapes::areaIfHit(const LevelObject& object, Vec2 point, float pixel) const {
    constexpr float slack = 5;       // pixels
    constexpr float areaOfALine = 3; // m²: small things on a line come before it
    constexpr float areaOfGround = 1e7F;
    if (const std::optional<RotatedRectF> rect = coverOf(object);
        rect &&
        RectF::around({}, rect->size).grown(slack * pixel / 2).contains(rect->toLocal(point))) {
        return rect->size.x * rect->size.y;
    }
    const Polygon line = lineOf(object);
    if (distanceTo(line, point) < slack * pixel) {
        return areaOfALine;
    }
    return isInGround(object, line, point)
               ? std::optional(object.has("closed") ? areaOfGround : areaOfALine)
               : std::nullopt;
}

std::optional<edits::Target> Shapes::targetAt(Vec2 point, float pixel, const Filter& counts) const {
    std::optional<edits::Target> best;
    float smallest = std::numeric_limits<float>::max();
    const auto consider = [&](std::size_t index, const LevelObject& object, bool isPart) {
        if (const std::optional<float> area = areaIfHit(object, point, pixel);
            area && *area <= smallest && (!counts || counts({index, object, isPart}))) {
            smallest = *area;
            best = {index, object, isPart};
        }
    };
    for (std::size_t index = 0; index < _document.size(); ++index) {
        const LevelDocument::Entry& entry = _document.at(index);
        if (!entry.read || entry.marks.isHidden) {
            continue;
        }
        if (entry.read->role() != EntityRole::Prefab) {
            consider(index, *entry.read, false);
            continue;
        }
        for (const edits::Target& piece : piecesOf(index)) {
            consider(index, piece.object, piece.isPart);
        }
    }
    return best;
}

std::optional<std::size_t> Shapes::objectAt(Vec2 point, float pixel) const {
    const std::optional<edits::Target> hit = targetAt(
        point, pixel, [&](const edits::Target& each) { return canBeSelected(each.index); });
    return hit ? std::optional(hit->index) : std::nullopt;
}

bool Shapes::canBeSelected(std::size_t index) const {
    return _document.at(index).marks == LevelDocument::Marks{};
}

edits::Selection Shapes::objectsIn(const RectF& area) const {
    edits::Selection found;
    for (std::size_t index = 0; index < _document.size(); ++index) {
        const std::optional<LevelObject>& object = _document.at(index).read;
        if (!object || !canBeSelected(index)) {
            continue;
        }
        const RectF covered = object->hasPlace() && object->role() != EntityRole::Prefab
                                  ? object->extent()
                                  : boundsOf({index});
        if (area.contains(covered.min) && area.contains(covered.max)) {
            found.insert(index);
        }
    }
    return found;
}

} // namespace cogwick
