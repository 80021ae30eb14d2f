#include "image/ImageReader.h"

#include "core/PlainText.h"
#include "image/ImageStream.h"
#include "image/svg/Document.h"
#include "image/svg/Simplify.h"

#include <filesystem>
#include <fmt/format.h>

namespace cogwick {
namespace {

bool isSvg(const ImageFile& file) {
    return sameWord(std::filesystem::path(file.path).extension().string(), ".svg");
}

} // namespace

void checkImageFile(const ImageFile& file) {
    const std::optional<std::uintmax_t> size = sizeOfImage(file);
    if (!size) {
        throw ImageError("there is no such file");
    }
    const std::uintmax_t mostMebibytes = isSvg(file) ? 4 : 128;
    if (*size > mostMebibytes << 20U) {
        throw ImageError(fmt::format("the limit for {} is {} MiB",
                                     isSvg(file) ? "an SVG" : "an image", mostMebibytes));
    }
    if (!isSvg(file)) {
        checkBitmapHeader(file);
    }
}

std::optional<Vec2> shapeOfImage(const ImageFile& file) {
    try {
        checkImageFile(file);
        return isSvg(file) ? svg::readDocument(file).proportions : measureImage(file);
    } catch (const ImageError&) {
        return std::nullopt;
    }
}

std::variant<Bitmap, svg::Drawing> readImage(const ImageFile& file) {
    checkImageFile(file);
    if (!isSvg(file)) {
        return readBitmap(file);
    }
    svg::Drawing drawing = svg::readDocument(file);
    if (!svg::simplify(drawing, drawing.sizeAt(svg::leastSide), svg::drawingBudget)) {
        throw ImageError("it would take too long to draw; it has too many shapes, edges or dashes");
    }
    return drawing;
}

std::string placeholderWarning(std::string_view name, const ImageError& error) {
    return fmt::format("a placeholder stands in for the image \"{}\": {}", shortened(name, 200),
                       error.what());
}

std::string colorWarning(std::string_view name, std::string_view color) {
    return fmt::format("grey stands in for the unknown colour {} in the image \"{}\"; use a CSS "
                       "name, #rrggbb, rgb() or hsl()",
                       inQuotes(color), shortened(name, 200));
}

} // namespace cogwick
