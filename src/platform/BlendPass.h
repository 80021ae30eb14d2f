#pragma once

#include "cogwick/core/DrawList.h"
#include "platform/Sdl.h"

#include <span>

namespace cogwick {

/// What every one of SDL's renderers can do with a texture. Each Blend is one or two of these.
enum class BlendPass : std::uint8_t { Over, Add, Multiply, MultiplyByInverse };

std::span<const BlendPass> passesOf(Blend blend);
SDL_BlendMode modeOf(BlendPass pass);

/// SDL's multiplying ignores alpha. So for any pass but Over, this works the tint and the alpha
/// into the colours of an RGBA32 image, and leaves it opaque.
SdlPtr<SDL_Surface> bakedFor(BlendPass pass, SdlPtr<SDL_Surface> image, Color tint);

} // namespace cogwick
