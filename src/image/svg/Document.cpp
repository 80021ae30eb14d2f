#include "image/svg/Document.h"

#include "image/ImageError.h"
#include "image/ImageStream.h"
#include "image/svg/Paints.h"
#include "image/svg/PathData.h"
#include "image/svg/Values.h"

#include <fmt/format.h>

namespace cogwick::svg {
namespace {

constexpr int deepestNesting = 256;
constexpr std::size_t mostElements = 50'000;

/// Without a prefix such as "svg:".
std::string_view tagOf(pugi::xml_node element) {
    const std::string_view name = element.name();
    return name.substr(name.find(':') + 1);
}

/// In the document's order, and at any depth.
std::vector<pugi::xml_node> elementsIn(pugi::xml_node root) {
    struct Collector : pugi::xml_tree_walker {
        std::vector<pugi::xml_node> elements;

        bool for_each(pugi::xml_node& node) override {
            if (node.type() == pugi::node_element) {
                elements.push_back(node);
            }
            return depth() < deepestNesting && elements.size() <= mostElements;
        }
    } collector;
    if (!root.traverse(collector)) {
        throw ImageError("the limit for an SVG is 50,000 elements, nested 256 deep");
    }
    return collector.elements;
}

/// The part of the document's plane that the picture shows, if it says.
std::optional<RectF> viewOf(pugi::xml_node root) {
    std::vector<float> box = Scanner(root.attribute("viewBox").value()).numbers();
    if (box.size() != 4) {
        box = {0, 0, lengthOr(-1, root.attribute("width").value(), -1),
               lengthOr(-1, root.attribute("height").value(), -1)};
    }
    const Vec2 corner{box[0], box[1]};
    return box[2] >= 0 && box[3] >= 0 ? std::optional(RectF{corner, corner + Vec2{box[2], box[3]}})
                                      : std::nullopt;
}

std::string roundedRectData(Vec2 corner, Vec2 size, Vec2 radii) {
    if (size.x <= 0 || size.y <= 0) {
        return "";
    }
    radii = {std::clamp(radii.x, 0.0F, size.x / 2), std::clamp(radii.y, 0.0F, size.y / 2)};
    const Vec2 straight = size - radii * 2;
    return fmt::format("M{0} {1} h{2} {6} {4} {5} v{3} {6} -{4} {5} h-{2} {6} -{4} -{5} v-{3} "
                       "{6} {4} -{5} z",
                       corner.x + radii.x, corner.y, straight.x, straight.y, std::abs(radii.x),
                       std::abs(radii.y), fmt::format("a{} {} 0 0 1", radii.x, radii.y));
}

/// Any kind of shape as a path. Empty for any other element.
std::string pathDataOf(pugi::xml_node element, Vec2 viewSize) {
    const auto pair = [&](const char* x, const char* y, float fallback = 0) {
        return Vec2{lengthOr(fallback, element.attribute(x).value(), viewSize.x),
                    lengthOr(fallback, element.attribute(y).value(), viewSize.y)};
    };
    const std::string_view tag = tagOf(element);
    if (tag == "rect") {
        const Vec2 radii = pair("rx", "ry", -1);
        return roundedRectData(pair("x", "y"), pair("width", "height"),
                               {radii.x < 0 ? radii.y : radii.x, radii.y < 0 ? radii.x : radii.y});
    }
    if (tag == "circle" || tag == "ellipse") {
        const Vec2 radii = tag == "circle" ? pair("r", "r") : pair("rx", "ry");
        return roundedRectData(pair("cx", "cy") - radii, radii * 2, radii);
    }
    if (tag == "line") {
        const Vec2 from = pair("x1", "y1");
        const Vec2 to = pair("x2", "y2");
        return fmt::format("M{} {} {} {}", from.x, from.y, to.x, to.y);
    }
    if (tag == "polyline" || tag == "polygon") {
        return fmt::format("M{}{}", element.attribute("points").value(),
                           tag == "polygon" ? "z" : "");
    }
    return tag == "path" ? element.attribute("d").value() : "";
}

/// Of the control points, which is never less than the curves cover.
RectF boundsOf(const std::vector<Contour>& contours, const Transform& transform) {
    const Vec2 first = transform(contours.front().points.front());
    RectF bounds{first, first};
    for (const Contour& contour : contours) {
        for (const Vec2 point : contour.points) {
            const Vec2 moved = transform(point);
            if (!isFinite(moved)) {
                throw ImageError("a shape has numbers too large to work with");
            }
            bounds = bounds.united({moved, moved});
        }
    }
    return bounds;
}

/// `word` if it is one of the choices, or else the first.
std::string_view oneOf(std::initializer_list<std::string_view> choices, std::string_view word) {
    const auto found = std::ranges::find(choices, word);
    return found != choices.end() ? *found : *choices.begin();
}

std::vector<float> dashesOf(std::string_view text, float whole) {
    std::vector<float> dashes;
    Scanner scanner(text);
    while (const std::optional<float> dash = scanner.length(whole)) {
        dashes.push_back(*dash);
    }
    if (dashes.empty() || std::ranges::min(dashes) < 0 || std::ranges::max(dashes) == 0) {
        return {};
    }
    if (dashes.size() % 2 == 1) {
        const std::vector<float> again = dashes;
        dashes.insert(dashes.end(), again.begin(), again.end());
    }
    return dashes;
}

/// Walks a document's groups, and gathers its shapes in the document's own plane.
class ShapeReader {
public:
    ShapeReader(pugi::xml_node root, Vec2 viewSize) : _viewSize(viewSize), _paints(viewSize) {
        const std::vector<pugi::xml_node> elements = elementsIn(root);
        for (const pugi::xml_node element : elements) {
            if (tagOf(element) == "style") {
                _sheet.add(element.text().get());
            }
        }
        for (const pugi::xml_node element : elements) {
            if (tagOf(element) == "linearGradient" || tagOf(element) == "radialGradient") {
                _paints.addGradient(element, tagOf(element) == "radialGradient", _sheet);
            }
        }
        read(root, {}, {}, 1);
    }

    std::vector<Shape> takeShapes() { return std::move(_shapes); }
    const std::string& unknownColor() const { return _paints.unknownColor(); }

private:
    void read(pugi::xml_node element, const Style& inherited, Transform transform, float opacity) {
        const Style style = _sheet.styleOf(element, inherited);
        if (style["display"] == "none") {
            return;
        }
        transform = transform.after(parseTransform(element.attribute("transform").value()));
        opacity *= fractionOr(1, style["opacity"]);
        const std::string_view tag = tagOf(element);
        if (tag == "svg" || tag == "g" || tag == "a" || tag == "switch") {
            const Style passedOn = style.inherited();
            for (const pugi::xml_node child : element.children()) {
                if (child.type() == pugi::node_element) {
                    read(child, passedOn, transform, opacity);
                }
            }
        } else if (Shape shape{parsePathData(pathDataOf(element, _viewSize)), transform};
                   !shape.contours.empty() && style["visibility"] != "hidden") {
            paint(shape, style, opacity);
            _shapes.push_back(std::move(shape));
        }
    }

    void paint(Shape& shape, const Style& style, float opacity) {
        constexpr float longestMiter = 10; // widths
        const RectF bounds = boundsOf(shape.contours, {});
        const float whole = length(_viewSize) / std::sqrt(2.0F);
        shape.evenOdd = style["fill-rule"] == "evenodd";
        shape.fill = _paints.paintOf(style["fill"], style, bounds);
        if (shape.fill) {
            shape.fill->opacity = opacity * fractionOr(1, style["fill-opacity"]);
        }
        const float width = lengthOr(1, style["stroke-width"], whole);
        std::optional<Paint> line = style["stroke"].empty() || !(width > 0)
                                        ? std::nullopt
                                        : _paints.paintOf(style["stroke"], style, bounds);
        if (line) {
            line->opacity = opacity * fractionOr(1, style["stroke-opacity"]);
            shape.stroke = {
                *line,
                width,
                oneOf({"butt", "round", "square"}, style["stroke-linecap"]),
                oneOf({"miter", "round", "bevel"}, style["stroke-linejoin"]),
                std::clamp(lengthOr(4, style["stroke-miterlimit"], 0), 1.0F, longestMiter),
                dashesOf(style["stroke-dasharray"], whole),
                lengthOr(0, style["stroke-dashoffset"], whole)};
        }
    }

    Vec2 _viewSize;
    StyleSheet _sheet;
    Paints _paints;
    std::vector<Shape> _shapes;
};

RectF coveredBy(const Shape& shape) {
    return boundsOf(shape.contours, shape.toPicture)
        .grown(shape.stroke ? shape.stroke->width * shape.toPicture.meanScale() / 2 : 0);
}

RectF coveredBy(const std::vector<Shape>& shapes) {
    RectF covered = shapes.empty() ? RectF{{0, 0}, {1, 1}} : coveredBy(shapes.front());
    for (const Shape& shape : shapes) {
        covered = covered.united(coveredBy(shape));
    }
    return covered;
}

/// Throws if it is in sight but beyond what the rasteriser's arithmetic can take. That is sooner
/// for a stroke, because a fill is cut down to the picture first.
bool isInSight(const Shape& shape) {
    const RectF picture{{0, 0}, {1, 1}};
    const RectF covered = coveredBy(shape);
    if (!covered.overlaps(picture)) {
        return false;
    }
    const RectF allowed = picture.grown(shape.stroke ? 100 : 100'000);
    if (!allowed.contains(covered.min) || !allowed.contains(covered.max)) {
        throw ImageError("a shape or its stroke reaches too far outside the picture");
    }
    return true;
}

} // namespace

Drawing readDocument(const ImageFile& file) {
    const std::string text(std::istreambuf_iterator<char>(openImage(file).get()), {});
    pugi::xml_document document;
    const pugi::xml_parse_result parsed = document.load_buffer(text.data(), text.size());
    const pugi::xml_node root = document.document_element();
    if (tagOf(root) != "svg") {
        throw ImageError("it is not an SVG image");
    }
    if (!parsed) {
        throw ImageError(fmt::format("its XML is broken or cut short at byte {}", parsed.offset));
    }
    const std::optional<RectF> stated = viewOf(root);
    ShapeReader reader(root, stated ? stated->size() : Vec2{100, 100});
    std::vector<Shape> shapes = reader.takeShapes();
    const RectF view = stated ? *stated : coveredBy(shapes);
    const Vec2 size = view.size();
    if (!std::isnormal(size.x) || !std::isnormal(size.y)) {
        throw ImageError("its width or height is zero, or too large to work with");
    }
    const Transform toPicture =
        Transform{{1 / size.x, 0}, {0, 1 / size.y}}.after({.origin = -view.min});
    Drawing drawing{.proportions = size / std::max(size.x, size.y),
                    .unknownColor = reader.unknownColor()};
    for (Shape& shape : shapes) {
        shape.toPicture = toPicture.after(shape.toPicture);
        if (isInSight(shape)) {
            drawing.shapes.push_back(std::move(shape));
        }
    }
    return drawing;
}

} // namespace cogwick::svg
