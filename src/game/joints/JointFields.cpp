#include "game/joints/JointFields.h"

#include "core/PlainText.h"

#include <fmt/format.h>

namespace cogwick::jointFields {
namespace {

bool isFixed(const LevelObject& object) {
    const auto* isKinematic = std::get_if<bool>(object.find("kinematic"));
    return object.schema().body == EntityBody::Fixed || (isKinematic != nullptr && *isKinematic);
}

std::string whyNotJoinable(const LevelObject& joint, const LevelObject& named) {
    if (&named == &joint) {
        return fmt::format("{} is the joint itself", inQuotes(named.name()));
    }
    return named.schema().body == EntityBody::None
               ? fmt::format("{} is a {}, which has no body to join", inQuotes(named.name()),
                             named.type())
               : "";
}

std::string whyNotA(const LevelObject& joint, const LevelObject& a, const ObjectFinder& /*find*/) {
    if (isFixed(a) && !joint.has("b")) {
        return fmt::format(
            R"(it joins two fixed things, {} and the world; name a loose thing as "a" or "b")",
            inQuotes(a.name()));
    }
    return whyNotJoinable(joint, a);
}

std::string whyNotB(const LevelObject& joint, const LevelObject& b, const ObjectFinder& find) {
    const LevelObject* a = joint.has("a") ? find(joint.text("a")) : nullptr;
    if (a == &b) {
        return fmt::format("it joins {} to itself", inQuotes(b.name()));
    }
    if (a != nullptr && isFixed(*a) && isFixed(b)) {
        return fmt::format("it joins two fixed things, {} and {}; one must be loose",
                           inQuotes(a->name()), inQuotes(b.name()));
    }
    return whyNotJoinable(joint, b);
}

} // namespace

fields::Rows ends(std::string_view helpForA, bool needsA) {
    return {{.key = "a",
             .kind = FieldKind::Reference,
             .required = needsA,
             .help = helpForA,
             .whyNot = whyNotA},
            {.key = "b",
             .kind = FieldKind::Reference,
             .help = "What it holds `a` to. With none, the world.",
             .whyNot = whyNotB},
            fields::flag("collide", false, "Lets the two collide."),
            {.key = "breakForce",
             .range = {0, 1e9},
             .help = "It breaks above this, in N. A kilogram weighs 24, and the player 85."}};
}

FieldSpec position() {
    return {.key = "position",
            .kind = FieldKind::Point,
            .help = "Where it joins them. By default the centre of `a`."};
}

fields::Rows span() {
    return {
        {.key = "from", .kind = FieldKind::Point, .help = "Its end on `a`. By default the centre."},
        {.key = "to",
         .kind = FieldKind::Point,
         .help = "Its end on `b`, likewise. The world has no centre."},
        {.key = "length",
         .range = {fields::minSize, 1000},
         .help = "In m. By default the distance between its ends."}};
}

FieldSpec axis(Vec2 fallback, std::string_view help) {
    return {.key = "axis",
            .kind = FieldKind::Vector,
            .fallback = fallback,
            .help = help,
            .frame = FieldFrame::World};
}

FieldSpec limits(Range range, std::string_view help, FieldFrame frame) {
    return {
        .key = "limits", .kind = FieldKind::Vector, .range = range, .help = help, .frame = frame};
}

fields::Rows spring(double hertz, double damping, std::string_view help) {
    return {fields::number("hertz", hertz, {0, 100}, help),
            fields::number(
                "damping", damping, {0, 10},
                "Of the spring: at 0 only the solver slows it, and 1 settles with no overshoot.")};
}

std::optional<FieldFault> check(const LevelObject& object) {
    constexpr float shortestAxis = 0.001F;
    if (object.has("limits") && object.pair("limits").x > object.pair("limits").y) {
        return FieldFault{"limits", "must be [low, high], with the lower first"};
    }
    if (object.has("axis") && length(object.pair("axis")) < shortestAxis) {
        return FieldFault{"axis", "must be a direction, such as [0, 1] for up"};
    }
    for (const auto& [place, end] : {std::pair("from", "a"), std::pair("to", "b")}) {
        if (object.spec(place) != nullptr && !object.has(place) && !object.has(end)) {
            return FieldFault{place, fmt::format(R"(with no "{}", it needs "{}")", end, place)};
        }
    }
    return std::nullopt;
}

} // namespace cogwick::jointFields
