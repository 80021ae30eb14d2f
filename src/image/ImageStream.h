#pragma once

#include "cogwick/core/DrawList.h"

#include <streambuf>

namespace cogwick {

/// Reads an image's bytes, from the disk or from memory.
std::unique_ptr<std::streambuf> openImage(const ImageFile& file);

/// In bytes. Nothing if there is no such file.
std::optional<std::uintmax_t> sizeOfImage(const ImageFile& file);

} // namespace cogwick
