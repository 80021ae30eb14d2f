#pragma once

#include <cstdint>
#include <string_view>

namespace cogwick {

/// How the editor offers a type of entity. The defaults suit a thing that stands on the ground.
/// What it can be linked to is in its field table: see FieldKind::Reference.
struct EditorHints {
    /// The part of a new one that goes where the click is.
    enum class Anchor : std::uint8_t { Bottom, Center };
    enum class Tool : std::uint8_t {
        Place,         ///< One click sets its `position`.
        PlaceThenPath, ///< Further clicks add to its `path`.
        DrawGround,    ///< Clicks make its `points`, and ending on the first sets `closed`.
    };
    enum class Click : std::uint8_t { None, Left, Right };

    /// Its heading in the palette. Cogwick's are Level, Ground, Things, Machines, Joints,
    /// Wires, Dangers and Pictures; any other makes a new group.
    std::string_view group = "Other";
    /// The Sprite::name of a square picture for the palette. With none, the palette shows what a
    /// new one draws.
    std::string_view picture{};
    Anchor anchor = Anchor::Bottom;
    Tool tool = Tool::Place;
    /// It lies under other things, so a drag that starts on it selects those and doesn't move it.
    bool isBackground = false;
    /// The game doesn't draw it, so the editor outlines it.
    bool isInvisible = false;
    /// The click that, with Ctrl, drops one into a level being played. Of several types that ask
    /// for one click, the last in the catalogue has it.
    Click droppedBy = Click::None;
};

} // namespace cogwick
