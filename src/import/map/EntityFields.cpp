#include "import/map/EntityFields.h"

#include "core/PlainText.h"
#include "import/map/MapToWorld.h"
#include "level/LevelWriter.h"
#include "level/ValueReader.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace cogwick::maps {
namespace {

/// A property is text, and a field is JSON. "1, 2" will do for a pair, and "a, b" for choices.
std::string jsonFor(const FieldSpec& field, const std::string& value) {
    using enum FieldKind;
    const auto quoted = [](std::string_view text) {
        return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
    };
    if (field.kind == Choices && !value.starts_with('[')) {
        std::string list;
        for (std::size_t start = 0; start < value.size();
             start = std::min(value.find(',', start), value.size()) + 1) {
            list += quoted(value.substr(start, value.find(',', start) - start)) + ',';
        }
        return '[' + list + ']';
    }
    const bool isList = field.kind == Point || field.kind == Size || field.kind == Vector ||
                        field.kind == Points || field.kind == Choices;
    if (!isList) {
        return quoted(value);
    }
    return value.starts_with('[') ? value : '[' + value + ']';
}

} // namespace

bool isEnemy(const EntitySchema& schema) {
    constexpr std::array<std::string_view, 5> enemies{"Slime", "Moth", "Snuffer", "Beetle",
                                                      "Lobber"};
    return std::ranges::count(enemies, schema.type) > 0;
}

bool comesFromTheObjectItself(const EntitySchema& schema, const FieldSpec& field) {
    constexpr std::array<std::string_view, 18> keys{
        "name",      "outline",     "position", "size", "radius", "angle",
        "points",    "closed",      "from",     "to",   "image",  "tile",
        "imageSize", "imageOffset", "flip",     "tint", "hidden", "layer"};
    // An enemy is often marked by a tile of any size, so only a property resizes it.
    if (field.key == "size" && isEnemy(schema)) {
        return false;
    }
    // A Pendulum's angle and radius are not those of the object that marks it.
    return std::ranges::count(keys, field.key) > 0 &&
           !(schema.type == "Pendulum" && (field.key == "angle" || field.key == "radius"));
}

void fitToRect(LevelObject& entity, const RotatedRectF& rect) {
    const auto setIfItHas = [&](std::string_view key, const FieldValue& value) {
        if (const FieldSpec* field = entity.spec(key);
            field != nullptr && comesFromTheObjectItself(entity.schema(), *field)) {
            entity.set(key, value);
        }
    };
    const auto number = [](float value) { return std::round(double{value} * 1e4) / 1e4 + 0.0; };
    constexpr float thinnest = 0.05F; // m
    setIfItHas("position", tidy(rect.center));
    if (rect.size != Vec2{}) {
        setIfItHas("size",
                   tidy({std::max(rect.size.x, thinnest), std::max(rect.size.y, thinnest)}));
        setIfItHas("radius", number(std::max(rect.size.x / 2, thinnest)));
    }
    if (rect.angle != 0) {
        setIfItHas("angle", number(toDegrees(rect.angle)));
    }
}

void setFlips(LevelObject& entity, Cell tile) {
    std::vector<std::string> flips;
    for (const auto& [bit, name] : {std::pair(Cutout::FlipX, "x"), std::pair(Cutout::FlipY, "y"),
                                    std::pair(Cutout::FlipDiagonal, "diagonal")}) {
        if ((tile.flips & bit) != 0) {
            flips.emplace_back(name);
        }
    }
    if (!flips.empty()) {
        entity.set("flip", flips);
    }
}

void standOn(LevelObject& entity, Vec2 point) {
    if (entity.spec("position") != nullptr) {
        entity.set("position", tidy(point + rotated({0, entity.footDepth()}, entity.rect().angle)));
    }
}

void setField(FieldValues& values, const FieldSpec& field, const Property& property,
              const Place& place, Problems& problems) {
    const std::string text = jsonFor(field, property.value);
    Problems whyNot;
    const std::optional<JsonDocument> document = JsonDocument::parse(text, whyNot);
    if (std::optional<FieldValue> value =
            document ? ValueReader(whyNot).field(document->root(), field) : std::nullopt) {
        values.set(field.key, std::move(*value));
    } else {
        problems.warning(place,
                         fmt::format("the property {} is ignored: {}", inQuotes(property.name),
                                     document ? whyNot.locate("", text).front().cause
                                              : "expected numbers such as 1, 2"));
    }
}

bool checkRanges(const FieldValues& values, const Place& place, Problems& problems) {
    constexpr std::size_t maxPoints = 50'000;
    for (const FieldSpec& field : values.table()) {
        if (!values.isSet(field.key)) {
            continue;
        }
        std::optional<std::string> cause = refusal(field, *values.find(field.key));
        for (const Vec2 point :
             field.kind == FieldKind::Points ? values.points(field.key) : std::span<const Vec2>()) {
            cause = cause ? cause : refusal(field, point);
        }
        if (field.kind == FieldKind::Points && values.points(field.key).size() > maxPoints) {
            cause = fmt::format("passes the limit of {} points", maxPoints);
        }
        if (cause) {
            problems.error(place, fmt::format("once converted, its {}: {}", field.key, *cause));
            return false;
        }
    }
    return true;
}

} // namespace cogwick::maps
