#include "image/ImageReader.h"

#include "core/PlainText.h"
#include "image/svg/Document.h"
#include "image/svg/Simplify.h"

#include <fmt/format.h>

namespace cogwick {
namespace {

bool isSvg(const std::filesystem::path& path) {
    return sameWord(path.extension().string(), ".svg");
}

} // namespace

void checkImageFile(const std::filesystem::path& path) {
    std::error_code error;
    if (!is_regular_file(path, error)) {
        throw ImageError("there is no such file");
    }
    const std::uintmax_t mostMebibytes = isSvg(path) ? 4 : 128;
    if (file_size(path, error) > mostMebibytes << 20U) {
        throw ImageError(fmt::format("the limit for {} is {} MiB",
                                     isSvg(path) ? "an SVG" : "an image", mostMebibytes));
    }
    if (!isSvg(path)) {
        checkBitmapHeader(path);
    }
}

std::variant<Bitmap, svg::Drawing> readImage(const std::filesystem::path& path) {
    checkImageFile(path);
    if (!isSvg(path)) {
        return readBitmap(path);
    }
    svg::Drawing drawing = svg::readDocument(path);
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
