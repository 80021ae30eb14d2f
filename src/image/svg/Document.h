#pragma once

#include "cogwick/core/DrawList.h"
#include "image/svg/Drawing.h"

namespace cogwick::svg {

/// Reads an SVG's groups, shapes and gradients, and leaves out the rest, such as text, <use>, clip
/// paths and filters. Every shape has finite numbers, and is in sight. Throws ImageError.
Drawing readDocument(const ImageFile& file);

} // namespace cogwick::svg
