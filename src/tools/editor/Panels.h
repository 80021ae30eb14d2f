#pragma once

#include "tools/editor/PanelContext.h"
#include "tools/editor/Pointer.h"

namespace cogwick {

/// A question that blocks all else. Enter gives the first answer, and Esc the last.
struct Prompt {
    struct Answer {
        const char* label;
        std::function<void(const std::string& typed)> give;
    };

    std::string question;
    std::vector<Answer> answers;
    std::optional<std::string> typed{}; ///< For one with a field to type in.
    /// Optional. Shows what the answer typed so far would do.
    std::function<void(const std::string& typed)> illustrate{};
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

void showPanels(PanelContext& panels, const EditorLayout& layout, const Pointer& pointer);
/// Returns the index of the answer, once one is given.
std::optional<std::size_t> showPrompt(Prompt& prompt);

} // namespace cogwick
