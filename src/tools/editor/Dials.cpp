#include "tools/editor/Dials.h"

namespace cogwick {
namespace {

constexpr float motorRing = 30; // pixels
constexpr float limitRing = 64; // pixels

/// The limits of a hinge count from where its body now points.
Vec2 armOf(const Shapes& shapes, const LevelObject& joint, Vec2 pin) {
    constexpr float shortest = 0.1F; // m
    const LevelObject* part = joint.has("a") ? shapes.document().find(joint.text("a")) : nullptr;
    const Vec2 arm = part != nullptr ? part->extent().center() - pin : Vec2{};
    return length(arm) > shortest ? normalized(arm) : Vec2{1, 0};
}

void addLimits(Dial dial, const LevelObject& joint, Vec2 waiting, std::vector<Dial>& dials) {
    dial.key = "limits";
    dial.isSet = joint.has("limits");
    dial.values = dial.isSet ? joint.pair("limits") : waiting;
    const Range whole = dial.range;
    // A joint must start within its limits.
    const double start = (waiting.x + waiting.y) / 2;
    for (const std::size_t part : {0U, 1U}) {
        dial.part = part;
        dial.range = part == 0 ? Range{whole.min, start} : Range{start, whole.max};
        dials.push_back(dial);
    }
}

void addMotor(Dial dial, const LevelObject& joint, std::vector<Dial>& dials) {
    dial.key = "motorSpeed";
    dial.isSet = joint.has(dial.key);
    dial.values = {dial.isSet ? joint.number(dial.key) : 0, 0};
    dial.range = joint.spec(dial.key)->range;
    dials.push_back(dial);
}

} // namespace

Vec2 Dial::placeOf(float number) const {
    constexpr float widestTurn = 179; // degrees
    return radius > 0
               ? origin +
                     rotated(way, toRadians(std::clamp(number / scale, -widestTurn, widestTurn))) *
                         radius
               : origin + way * (number / scale);
}

Polygon Dial::track() const {
    constexpr int pieces = 24;
    Polygon points;
    for (int i = 0; i <= pieces; ++i) {
        points.push_back(placeOf(value() * static_cast<float>(i) / pieces));
    }
    return points;
}

FieldValue Dial::valueAt(Vec2 point, bool snaps) const {
    const Vec2 local{dot(point - origin, way), cross(way, point - origin)};
    const double grain = snaps ? step : step / 10;
    const double wanted = scale * (radius > 0 ? toDegrees(angleOf(local)) : local.x);
    const double number =
        std::round(1000 * std::clamp(std::round(wanted / grain) * grain, range.min, range.max)) /
            1000 +
        0.0;
    if (!part) {
        return number;
    }
    return part == 0U ? Vec2{static_cast<float>(number), values.y}
                      : Vec2{values.x, static_cast<float>(number)};
}

std::vector<Dial> dialsOf(const Shapes& shapes, const LevelObject& object, float pixel) {
    const auto has = [&](std::string_view key, FieldKind kind) {
        return object.spec(key) != nullptr && object.spec(key)->kind == kind;
    };
    std::vector<Dial> dials;
    const std::optional<RotatedRectF> rect = shapes.rectOf(object);
    const bool isSpan = object.has("from") && object.has("to");
    if (!isJoint(object.schema()) || !has("limits", FieldKind::Vector) ||
        !has("motorSpeed", FieldKind::Number) || (!rect && !isSpan)) {
        return dials;
    }
    const Vec2 origin = isSpan ? object.pair("to") : rect->center;
    const Vec2 along = isSpan               ? object.pair("from") - origin
                       : object.has("axis") ? object.pair("axis")
                                            : Vec2{};
    const Dial rail{.origin = origin,
                    .way = normalized(along),
                    .range = object.spec("limits")->range,
                    .step = 0.25F};
    if (isSpan) {
        addLimits(rail, object, Vec2{0.5F, 1.5F} * std::max(length(along), 0.1F), dials);
    } else if (along != Vec2{}) {
        addLimits(rail, object, {-1, 1}, dials);
    } else {
        addLimits({.origin = origin,
                   .way = armOf(shapes, object, origin),
                   .radius = limitRing * pixel,
                   .range = {-175, 175},
                   .step = 5},
                  object, {-30, 30}, dials);
    }
    if (object.spec("motorTorque") != nullptr) { // Half a turn of the ring is 900 degrees a second.
        addMotor(
            {.origin = origin, .way = {0, 1}, .radius = motorRing * pixel, .scale = 5, .step = 15},
            object, dials);
    } else { // Beside the rail, and 2 m/s to a metre.
        addMotor({.origin = origin + turnedLeft(rail.way) * (motorRing * pixel),
                  .way = rail.way,
                  .scale = 2,
                  .step = 0.5F},
                 object, dials);
    }
    return dials;
}

} // namespace cogwick
