#pragma once

#include <pugixml.hpp>

#include <map>
#include <string_view>

namespace cogwick::svg {

/// The properties of one element that bear on how it is painted. It refers to the document's text.
class Style {
public:
    /// Empty if it isn't set.
    std::string_view operator[](std::string_view property) const;

    /// Leaves out a property that we don't know, and a value too long to be meant.
    void set(std::string_view property, std::string_view value);
    /// From text such as "fill: red; stroke: none".
    void declare(std::string_view declarations);
    void overlay(const Style& other);
    /// What the element's children start with.
    Style inherited() const;

private:
    std::map<std::string_view, std::string_view> _values;
};

/// The rules of a document's <style> elements whose selectors are plain classes.
class StyleSheet {
public:
    void add(std::string_view css);
    /// `inherited`, overruled by the element's attributes, then its classes, then its `style`.
    Style styleOf(pugi::xml_node element, Style inherited = {}) const;

private:
    std::map<std::string_view, Style> _classes;
};

} // namespace cogwick::svg
