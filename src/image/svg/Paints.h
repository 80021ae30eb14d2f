#pragma once

#include "image/svg/Drawing.h"
#include "image/svg/Style.h"

namespace cogwick::svg {

/// A document's gradients, and what a `fill` or a `stroke` means by them.
class Paints {
public:
    /// `viewSize` is what percentages are of.
    explicit Paints(Vec2 viewSize) : _viewSize(viewSize) {}

    void addGradient(pugi::xml_node element, bool radial, const StyleSheet& sheet);
    /// Nothing for "none", and for a gradient that is missing or has no stops.
    std::optional<Paint> paintOf(std::string_view value, const Style& style,
                                 const RectF& shapeBounds);
    /// As in Drawing.
    const std::string& unknownColor() const { return _unknownColor; }

private:
    /// One gradient element. What it leaves out comes from the one that its href names.
    struct Definition {
        bool radial = false;
        std::string_view parent;
        std::map<std::string_view, std::string_view> attributes;
        std::optional<Transform> transform;
        std::shared_ptr<const std::vector<Stop>> stops;
    };

    Color colorOf(std::string_view value, const Style& style);
    Definition withInherited(std::string_view id) const;
    std::optional<Gradient> gradientOf(std::string_view id, const RectF& shapeBounds) const;

    Vec2 _viewSize;
    std::map<std::string_view, Definition> _definitions; ///< By id.
    std::string _unknownColor;
};

} // namespace cogwick::svg
