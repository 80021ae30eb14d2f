#pragma once

#include "platform/Sdl.h"

#include <string>

namespace cogwick {

/// The installed font that has the most of these letters. Null if there is none that we can use.
SdlPtr<TTF_Font> openSystemFontFor(const std::u32string& letters, int pixelSize);

} // namespace cogwick
