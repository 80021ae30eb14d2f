#pragma once

#include "ui/input/Bindings.h"

namespace cogwick {

/// The keys for looking inside. Each goes by its letter, as C does for colliders. The player's
/// bindings come first: a tool whose key is taken moves to a spare one.
enum class ToolKey : std::uint8_t {
    Colliders,
    Inspector,
    Pause,
    Step,
    Phase,
    Slower,
    Faster,
    Camera,
    Editor
};

inline constexpr std::array<std::string_view, 9> toolKeyNames{
    "colliders", "inspector", "pause", "step", "phase", "slower", "faster", "camera", "editor"};

/// Nothing if the bindings have taken every spare key too.
std::optional<Button> keyFor(ToolKey tool, const Bindings& bindings);
std::optional<ToolKey> toolOf(Button button, const Bindings& bindings);

} // namespace cogwick
