#include "tools/GuiKeyboard.h"

#include "ui/input/Button.h"

#include <imgui.h>

#include <array>
#include <utility>

namespace cogwick {
namespace {

/// A letter counts by what is printed on it, wherever the layout puts it.
constexpr auto keyMap = std::to_array<std::pair<ImGuiKey, SDL_Keycode>>({
    {ImGuiKey_Tab, SDLK_TAB},
    {ImGuiKey_LeftArrow, SDLK_LEFT},
    {ImGuiKey_RightArrow, SDLK_RIGHT},
    {ImGuiKey_UpArrow, SDLK_UP},
    {ImGuiKey_DownArrow, SDLK_DOWN},
    {ImGuiKey_Home, SDLK_HOME},
    {ImGuiKey_End, SDLK_END},
    {ImGuiKey_Delete, SDLK_DELETE},
    {ImGuiKey_Backspace, SDLK_BACKSPACE},
    {ImGuiKey_Enter, SDLK_RETURN},
    {ImGuiKey_Escape, SDLK_ESCAPE},
    {ImGuiKey_A, SDLK_a},
    {ImGuiKey_C, SDLK_c},
    {ImGuiKey_V, SDLK_v},
    {ImGuiKey_X, SDLK_x},
    {ImGuiKey_Y, SDLK_y},
    {ImGuiKey_Z, SDLK_z},
});

/// Nothing for a key that no panel uses.
std::optional<ImGuiKey> guiKeyOf(const SDL_KeyboardEvent& event) {
    const SDL_Keycode pressed = keyOf(event) == SDLK_KP_ENTER ? SDLK_RETURN : keyOf(event);
    for (const auto& [key, letter] : keyMap) {
        if (letter == pressed) {
            return key;
        }
    }
    return std::nullopt;
}

const char* paste(void* kept) {
    const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
    return static_cast<std::string*>(kept)->assign(text ? text.get() : "").c_str();
}

} // namespace

void connectKeyboard(std::string& pasted) {
#if IMGUI_VERSION_NUM >= 19110
    ImGuiPlatformIO& io = ImGui::GetPlatformIO();
    io.Platform_ClipboardUserData = &pasted;
    io.Platform_SetClipboardTextFn = [](ImGuiContext* /*context*/, const char* text) {
        SDL_SetClipboardText(text);
    };
    io.Platform_GetClipboardTextFn = [](ImGuiContext* /*context*/) {
        return paste(ImGui::GetPlatformIO().Platform_ClipboardUserData);
    };
#else
    ImGuiIO& io = ImGui::GetIO();
    io.ClipboardUserData = &pasted;
    io.SetClipboardTextFn = [](void* /*pasted*/, const char* text) { SDL_SetClipboardText(text); };
    io.GetClipboardTextFn = paste;
#endif
#if IMGUI_VERSION_NUM < 18900
    for (const auto& [key, letter] : keyMap) {
        io.KeyMap[key] = key;
    }
#else
    ImGui::GetIO().ConfigInputTrickleEventQueue = false; // Gui spreads the events itself.
#endif
}

bool feedKey(const SDL_KeyboardEvent& event) {
    ImGuiIO& io = ImGui::GetIO();
    const std::optional<ImGuiKey> key = guiKeyOf(event);
    const bool down = event.type == SDL_KEYDOWN;
    const bool ctrl = (event.keysym.mod & KMOD_CTRL) != 0;
    const bool shift = (event.keysym.mod & KMOD_SHIFT) != 0;
#if IMGUI_VERSION_NUM >= 18900
    io.AddKeyEvent(ImGuiMod_Ctrl, ctrl);
    io.AddKeyEvent(ImGuiMod_Shift, shift);
    if (key) {
        io.AddKeyEvent(*key, down);
    }
    return key && ImGui::IsKeyDown(*key) != down;
#else
    io.KeyCtrl = ctrl;
    io.KeyShift = shift;
    return key && std::exchange(io.KeysDown[*key], down) != down;
#endif
}

} // namespace cogwick
