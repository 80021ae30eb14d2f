#pragma once

#include "platform/Renderer.h"

#include <fmt/format.h>
#include <imgui.h>

#include <chrono>
#include <deque>
#include <functional>

namespace cogwick {

/// Dear ImGui on our renderer. It needs no window, so the inspector can be tested without one.
class Gui {
public:
    explicit Gui(Renderer& renderer);
    ~Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    /// True if the event was meant for a panel and not for the game.
    bool handle(const SDL_Event& event);
    /// For when events will go elsewhere for a while, releases among them.
    void forgetInput();
    /// Closes any open menu or list of choices.
    void closePopups();
    /// `scale` enlarges everything, for a high DPI.
    void beginFrame(float scale);
    void endFrame();

    /// ImGui knows none of our pictures, so this draws one in its turn, clipped as a widget would
    /// be. `draw` is given the area. `owner` is kept until then, for any image that it refers to.
    static void showPicture(ImVec2 topLeft, ImVec2 size,
                            const std::function<void(DrawList&, const RectF&)>& draw,
                            std::shared_ptr<const void> owner = nullptr);

private:
    struct OwnPicture {
        DrawList list;
        std::shared_ptr<const void> owner;
    };

    void setScale(float scale);
    void uploadFont();
    void feedNextInput();
    void paint(const ImDrawList& list);

    Renderer& _renderer;
    ImGuiContext* _context;
    float _scale = 0;
    SdlPtr<SDL_Texture> _font;
    /// ImGui samples its input once a frame, so a click or a tap must be spread over two.
    std::deque<SDL_Event> _waiting;
    std::deque<OwnPicture> _pictures; ///< Of this frame.
    std::string _pasted;
    std::chrono::steady_clock::time_point _lastFrame = std::chrono::steady_clock::now();
};

/// With the letters that the panels' font lacks as escapes, so that two names never look alike.
std::string withLettersInFont(std::string_view text);

/// Shows text as it is. ImGui's own Text() would take a user's % for a format.
template <class... Arguments>
void showText(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    ImGui::TextUnformatted(
        withLettersInFont(fmt::format(format, std::forward<Arguments>(arguments)...)).c_str());
}

/// In a fainter colour.
void showHint(std::string_view text);

/// A tooltip for the last widget.
void explainOnHover(std::string_view text);

/// As much of it as is no wider than that, with "..." if there was more.
std::string fitted(std::string_view text, float width);

inline ImVec2 toGui(Vec2 pixel) {
    return {pixel.x, pixel.y};
}

inline ImU32 toGui(Color color) {
    return IM_COL32(color.r, color.g, color.b, color.a);
}

/// For a list whose rows are all one line high. What doesn't fit gives way to "...", and shows in a
/// tooltip.
void showOnOneLine(std::string_view text);

/// A section that starts open.
inline bool section(const char* title) {
    return ImGui::CollapsingHeader(title, ImGuiTreeNodeFlags_DefaultOpen);
}

} // namespace cogwick
