#pragma once

#include "cogwick/core/DrawList.h"
#include "game/art/PanelStyle.h"

/// The look of the HUD and the menus. They are laid out in screen units, with (0, 0) at the lower
/// left and at least `leastScreen` in view, whatever the window's size, shape and DPI.
namespace cogwick::style {

inline constexpr Vec2 leastScreen{20, 15};
inline constexpr float margin = 0.45F;

inline constexpr Color raisedPanel = Color::rgb(0x2E2750);
inline constexpr Color warningPanel = Color::rgb(0x7A2E3E);
inline constexpr Color newsPanel = Color::rgb(0x25604F);
inline constexpr Color brass = Color::rgb(0x9A6B36);
inline constexpr Color faintInk = Color::rgb(0xC4B8DC);
inline constexpr Color accent = Color::rgb(0xFFC247);

} // namespace cogwick::style
