#pragma once

#include "platform/Renderer.h"
#include "tools/editor/Editor.h"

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

/// A question that blocks all else. Enter gives the first answer, and Esc the last.
struct Prompt {
    struct Answer {
        const char* label;
        std::function<void(const std::string& typed)> give;
    };

    std::string question;
    std::vector<Answer> answers;
    std::optional<std::string> typed{}; ///< For one with a field to type in.
    bool isNew = true;
};

/// The panels' places. What they leave is the canvas. In pixels, with y down.
struct EditorLayout {
    Vec2 window;
    float scale;

    RectF canvas() const {
        // In a small window the palette has one column.
        const float paletteWidth = window.x < 1100 * scale ? 132 : 224;
        return {Vec2{paletteWidth, 32} * scale, window - Vec2{310, 112} * scale};
    }
};

/// Returns the object of a problem that was clicked, if one was.
std::optional<std::size_t> showPanels(Editor& editor, Renderer& renderer,
                                      const std::vector<EditorCommand>& commands,
                                      const EditorLayout& layout, Vec2 pointer);
/// Returns the index of the answer, once one is given.
std::optional<std::size_t> showPrompt(Prompt& prompt);

} // namespace cogwick
