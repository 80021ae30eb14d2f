#pragma once

#include "image/Bitmap.h"
#include "image/ImageError.h"
#include "image/svg/Drawing.h"

namespace cogwick {

// A level may come from anyone, so the time and memory that its images take are bounded here.

/// Finds what is wrong with a file as far as that takes no decoding. Throws ImageError.
void checkImageFile(const ImageFile& file);

/// A bitmap's size in pixels, or an SVG's proportions. Nothing if it can't be used.
std::optional<Vec2> shapeOfImage(const ImageFile& file);

/// A Drawing is sure to be within svg::drawingBudget at svg::leastSide. Throws ImageError.
std::variant<Bitmap, svg::Drawing> readImage(const ImageFile& file);

/// The words of the warning about an image that can't be shown.
std::string placeholderWarning(std::string_view name, const ImageError& error);

/// The words of the warning about a Drawing's `unknownColor`.
std::string colorWarning(std::string_view name, std::string_view color);

} // namespace cogwick
