#include "level/Placement.h"

#include "level/LookFields.h"

#include <algorithm>

namespace cogwick {
namespace {

using Flips = std::vector<std::string>;

FieldValue mirroredHanded(const FieldValue& value) {
    const auto* range = std::get_if<Vec2>(&value);
    return range != nullptr ? FieldValue(Vec2{0 - range->y, 0 - range->x})
                            : FieldValue(0 - std::get<double>(value));
}

/// What faces a way is turned round, and its picture follows. What is drawn from its points needs
/// nothing.
void mirrorPicture(LevelObject& object) {
    const FieldSpec* facing = object.spec("facing");
    if (facing != nullptr && facing->kind == FieldKind::Choice && facing->choices.size() == 2 &&
        object.has("facing")) {
        object.set(
            "facing",
            std::string(facing->choices[object.text("facing") == facing->choices[0] ? 1 : 0]));
    } else if (hasLookFields(object) && object.has("position")) {
        toggleFlipX(object);
    }
}

} // namespace

Placement::Placement(const LevelObject& instance)
    : _position(instance.pair("position")), _degrees(instance.get<double>("angle")) {
    // Each flip is that mirror and a turn. They go on from the last to the first, as on a picture.
    for (const auto& [flip, turn] :
         {std::pair("x", 0), std::pair("y", 180), std::pair("diagonal", 90)}) {
        if (std::ranges::count(instance.get<Flips>("flip"), flip) > 0) {
            _degrees += _isMirrored ? -turn : turn;
            _isMirrored = !_isMirrored;
        }
    }
    _degrees = std::remainder(_degrees, 360);
}

Vec2 Placement::turned(Vec2 direction) const {
    direction.x = _isMirrored ? -direction.x : direction.x;
    // Quarter turns are exact, so that what is meant to be level or upright stays so.
    const double quarters = std::round(_degrees / 90);
    for (int left = (static_cast<int>(quarters) + 4) % 4; left > 0; --left) {
        direction = turnedLeft(direction);
    }
    return rotated(direction, toRadians(static_cast<float>(_degrees - 90 * quarters))) +
           Vec2{}; // No -0.
}

std::optional<FieldValue> Placement::placed(const FieldSpec& field, const FieldValue& value) const {
    if (field.kind == FieldKind::Point) {
        return _position + turned(std::get<Vec2>(value));
    }
    if (field.kind == FieldKind::Points) {
        Polygon points = std::get<Polygon>(value);
        for (Vec2& point : points) {
            point = _position + turned(point);
        }
        return points;
    }
    if (!_isMirrored && _degrees == 0) {
        return std::nullopt;
    }
    if (field.key == "angle" && field.kind == FieldKind::Number) {
        return std::remainder(_degrees + (_isMirrored ? -1 : 1) * std::get<double>(value), 360) +
               0.0;
    }
    if (field.frame == FieldFrame::World) {
        return turned(std::get<Vec2>(value));
    }
    if (field.frame == FieldFrame::Own && _isMirrored) {
        return Vec2{0 - std::get<Vec2>(value).x, std::get<Vec2>(value).y};
    }
    return field.frame == FieldFrame::Handed && _isMirrored ? std::optional(mirroredHanded(value))
                                                            : std::nullopt;
}

void Placement::apply(LevelObject& object) const {
    for (const FieldSpec& field : object.table()) {
        const FieldValue* value = object.find(field.key);
        if (std::optional<FieldValue> moved =
                value != nullptr ? placed(field, *value) : std::nullopt) {
            object.set(field.key, std::move(*moved));
        }
    }
    if (_isMirrored) {
        mirrorPicture(object);
    }
}

void toggleFlipX(LevelObject& object) {
    Flips flips = object.get<Flips>("flip");
    if (std::erase(flips, "x") == 0) {
        flips.emplace_back("x");
    }
    object.set("flip", std::move(flips));
}

} // namespace cogwick
