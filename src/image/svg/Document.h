#pragma once

#include "image/svg/Drawing.h"

#include <filesystem>

namespace cogwick::svg {

/// Reads an SVG's groups, shapes and gradients, and leaves out the rest, such as text, <use>, clip
/// paths and filters. Every shape has finite numbers, and is in sight. Throws ImageError.
Drawing readDocument(const std::filesystem::path& path);

} // namespace cogwick::svg
