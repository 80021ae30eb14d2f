#include "image/svg/Style.h"

#include "core/PlainText.h"

#include <algorithm>
#include <array>

namespace cogwick::svg {
namespace {

constexpr auto knownProperties = std::to_array<std::string_view>(
    {"color", "display", "fill", "fill-opacity", "fill-rule", "opacity", "stop-color",
     "stop-opacity", "stroke", "stroke-dasharray", "stroke-dashoffset", "stroke-linecap",
     "stroke-linejoin", "stroke-miterlimit", "stroke-opacity", "stroke-width", "visibility"});

/// Removes what comes before the first separator, and that too, and returns it without spaces.
std::string_view takeUntil(char separator, std::string_view& text) {
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return trimmed(part);
}

/// Comments are looked for only where they usually are: before a rule or a declaration.
std::string_view afterComments(std::string_view text) {
    while (text.starts_with("/*") && text.find("*/") != std::string_view::npos) {
        text = trimmed(text.substr(text.find("*/") + 2));
    }
    return text;
}

} // namespace

std::string_view Style::operator[](std::string_view property) const {
    const auto found = _values.find(property);
    return found != _values.end() ? found->second : "";
}

void Style::set(std::string_view property, std::string_view value) {
    constexpr std::size_t longestValue = 256; // Every shape that inherits it reads it again.
    if (value.size() <= longestValue && value != "inherit" &&
        std::ranges::count(knownProperties, property) > 0) {
        _values[property] = value;
    }
}

void Style::declare(std::string_view declarations) {
    while (!declarations.empty()) {
        std::string_view declaration = afterComments(takeUntil(';', declarations));
        const std::string_view property = takeUntil(':', declaration);
        set(property, takeUntil('!', declaration));
    }
}

void Style::overlay(const Style& other) {
    for (const auto& [property, value] : other._values) {
        _values[property] = value;
    }
}

Style Style::inherited() const {
    Style style = *this;
    style._values.erase("opacity");
    return style;
}

void StyleSheet::add(std::string_view css) {
    constexpr std::size_t mostClasses = 50'000;
    while (!css.empty()) {
        std::string_view selectors = afterComments(takeUntil('{', css));
        Style rule;
        rule.declare(takeUntil('}', css));
        while (!selectors.empty() && _classes.size() < mostClasses) {
            if (const std::string_view name = takeUntil(',', selectors); name.starts_with('.')) {
                _classes[name.substr(1)].overlay(rule);
            }
        }
    }
}

Style StyleSheet::styleOf(pugi::xml_node element, Style inherited) const {
    for (const pugi::xml_attribute attribute : element.attributes()) {
        inherited.set(attribute.name(), trimmed(attribute.value()));
    }
    for (std::string_view names = element.attribute("class").value(); !names.empty();) {
        if (const auto found = _classes.find(takeUntil(' ', names)); found != _classes.end()) {
            inherited.overlay(found->second);
        }
    }
    inherited.declare(element.attribute("style").value());
    return inherited;
}

} // namespace cogwick::svg
