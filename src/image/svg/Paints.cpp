#include "image/svg/Paints.h"

#include "core/PlainText.h"
#include "image/svg/Colors.h"
#include "image/svg/Values.h"

namespace cogwick::svg {
namespace {

/// From "#id" or "url('#id')".
std::string_view idIn(std::string_view reference) {
    reference.remove_prefix(std::min(reference.find('#') + 1, reference.size()));
    return reference.substr(0, reference.find_first_of(")'\""));
}

} // namespace

Color Paints::colorOf(std::string_view value, const Style& style) {
    constexpr Color grey = Color::rgb(0x808080);
    value = sameWord(value, "currentColor") ? style["color"] : value;
    const std::optional<Color> color = parseCssColor(value.empty() ? "black" : value);
    if (!color && _unknownColor.empty()) {
        _unknownColor = value;
    }
    return color.value_or(grey);
}

void Paints::addGradient(pugi::xml_node element, bool radial, const StyleSheet& sheet) {
    constexpr std::size_t longestValue = 256; // Every shape that uses it reads it again.
    const auto valueOf = [&](const char* name) {
        return std::string_view(element.attribute(name).value()).substr(0, longestValue);
    };
    Definition definition{radial, idIn(valueOf(valueOf("href").empty() ? "xlink:href" : "href"))};
    for (const char* name : {"gradientUnits", "x1", "y1", "x2", "y2", "cx", "cy", "r"}) {
        if (!valueOf(name).empty()) {
            definition.attributes[name] = valueOf(name);
        }
    }
    if (!valueOf("gradientTransform").empty()) {
        definition.transform = parseTransform(valueOf("gradientTransform"));
    }
    std::vector<Stop> stops;
    for (const pugi::xml_node stop : element.children("stop")) {
        const Style style = sheet.styleOf(stop);
        stops.push_back({std::max(fractionOr(0, stop.attribute("offset").value()),
                                  stops.empty() ? 0 : stops.back().offset),
                         colorOf(style["stop-color"], style),
                         fractionOr(1, style["stop-opacity"])});
    }
    if (!stops.empty()) {
        definition.stops = std::make_shared<const std::vector<Stop>>(std::move(stops));
    }
    _definitions.try_emplace(valueOf("id"), std::move(definition));
}

Paints::Definition Paints::withInherited(std::string_view id) const {
    constexpr int longestChain = 8; // Which also ends one that runs in a circle.
    Definition whole;
    for (int i = 0; i < longestChain && !id.empty() && _definitions.contains(id); ++i) {
        const Definition& link = _definitions.at(id);
        whole.radial = i == 0 ? link.radial : whole.radial;
        whole.attributes.insert(link.attributes.begin(), link.attributes.end());
        whole.transform = whole.transform ? whole.transform : link.transform;
        whole.stops = whole.stops ? whole.stops : link.stops;
        id = link.parent;
    }
    return whole;
}

std::optional<Gradient> Paints::gradientOf(std::string_view id, const RectF& shapeBounds) const {
    Definition definition = withInherited(id);
    if (!definition.stops) {
        return std::nullopt;
    }
    const bool fitsShape = definition.attributes["gradientUnits"] != "userSpaceOnUse";
    const Vec2 whole = fitsShape ? Vec2{1, 1} : _viewSize;
    const auto lengthOf = [&](std::string_view name, float fallbackShare, float of) {
        return lengthOr(fallbackShare * of, definition.attributes[name], of);
    };
    const Vec2 start = definition.radial
                           ? Vec2{lengthOf("cx", 0.5F, whole.x), lengthOf("cy", 0.5F, whole.y)}
                           : Vec2{lengthOf("x1", 0, whole.x), lengthOf("y1", 0, whole.y)};
    const Vec2 axis = definition.radial
                          ? Vec2{lengthOf("r", 0.5F, length(whole) / std::sqrt(2.0F)), 0}
                          : Vec2{lengthOf("x2", 1, whole.x), lengthOf("y2", 0, whole.y)} - start;
    return Gradient{definition.radial,
                    (fitsShape ? Transform::onto(shapeBounds) : Transform{})
                        .after(definition.transform.value_or(Transform{}))
                        .after({axis, turnedLeft(axis), start}),
                    definition.stops};
}

std::optional<Paint> Paints::paintOf(std::string_view value, const Style& style,
                                     const RectF& shapeBounds) {
    if (sameWord(value, "none") || value == "transparent") {
        return std::nullopt;
    }
    if (!value.starts_with("url(")) {
        return Paint{colorOf(value, style)};
    }
    const std::optional<Gradient> gradient = gradientOf(idIn(value), shapeBounds);
    return gradient ? std::optional(Paint{.gradient = gradient}) : std::nullopt;
}

} // namespace cogwick::svg
