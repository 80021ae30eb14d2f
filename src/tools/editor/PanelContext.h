#pragma once

#include "tools/editor/Editor.h"
#include "tools/editor/FilePicker.h"

namespace cogwick {

/// Something that the editor does, with its key and perhaps a button.
struct EditorCommand {
    const char* label; ///< Of its button or its entry in the menu.
    const char* keyName;
    int key; ///< An SDL_Keycode.
    bool ctrl = false;
    bool shift = false;
    bool onToolbar = false;
    std::function<void()> run;
};

/// What the panels share with the screen, and keep from one frame to the next.
struct PanelContext {
    Editor& editor;
    std::vector<EditorCommand> commands;
    std::optional<FilePicker> picker{};
    std::optional<std::size_t> objectToShow{}; ///< The screen selects it, and looks at it.
    std::string search{};
    bool focusesSearch = false;

    /// Runs the command of that label when it is clicked. Its tooltip has the key.
    void showButton(std::string_view label, const char* shown = nullptr);

    /// Runs after the panels, since it may change what they are in the middle of showing.
    const EditorCommand* chosen = nullptr;
};

} // namespace cogwick
