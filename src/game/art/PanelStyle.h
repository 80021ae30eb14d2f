#pragma once

#include "cogwick/core/DrawList.h"

/// What a Sign's board shares with the HUD and the menus. view/Style.h has the rest.
namespace cogwick::style {

inline constexpr float cornerRadius = 0.3F;

inline constexpr Color panel{0x1B, 0x17, 0x30, 0xD8};
inline constexpr Color solidPanel = Color::rgb(0x1B1730);
inline constexpr Color ink = Color::rgb(0xFFF3DC);

} // namespace cogwick::style
