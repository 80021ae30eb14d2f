#include "ui/input/ToolKeys.h"

#include <bitset>

namespace cogwick {
namespace {

/// In ToolKey's order.
constexpr std::array<SDL_Keycode, toolKeyNames.size()> usualLetters{
    SDLK_c,           SDLK_F1,           SDLK_p, SDLK_PERIOD, SDLK_COMMA,
    SDLK_LEFTBRACKET, SDLK_RIGHTBRACKET, SDLK_m, SDLK_e};

/// Each tool starts looking at its own index. A browser wants F5, F11 and F12.
constexpr std::array spareKeys{SDL_SCANCODE_F2,       SDL_SCANCODE_F3,    SDL_SCANCODE_F4,
                               SDL_SCANCODE_F6,       SDL_SCANCODE_F7,    SDL_SCANCODE_F8,
                               SDL_SCANCODE_F9,       SDL_SCANCODE_F10,   SDL_SCANCODE_TAB,
                               SDL_SCANCODE_HOME,     SDL_SCANCODE_END,   SDL_SCANCODE_PAGEUP,
                               SDL_SCANCODE_PAGEDOWN, SDL_SCANCODE_INSERT};

std::array<std::optional<Button>, toolKeyNames.size()> keysOfAllTools(const Bindings& bindings) {
    std::array<std::optional<Button>, toolKeyNames.size()> keys;
    std::bitset<spareKeys.size()> isGiven;
    for (std::size_t tool = 0; tool < keys.size(); ++tool) {
        const std::optional<Button> usual = Button::typing(usualLetters.at(tool));
        keys.at(tool) = usual && !bindings.controlOf(*usual) ? usual : std::nullopt;
        for (std::size_t tries = 0; tries < spareKeys.size() && !keys.at(tool); ++tries) {
            const std::size_t spare = (tool + tries) % spareKeys.size();
            if (!isGiven[spare] && !bindings.controlOf(Button::key(spareKeys.at(spare)))) {
                isGiven[spare] = true;
                keys.at(tool) = Button::key(spareKeys.at(spare));
            }
        }
    }
    return keys;
}

} // namespace

std::optional<Button> keyFor(ToolKey tool, const Bindings& bindings) {
    return keysOfAllTools(bindings).at(static_cast<std::size_t>(tool));
}

std::optional<ToolKey> toolOf(Button button, const Bindings& bindings) {
    if (bindings.controlOf(button)) {
        return std::nullopt;
    }
    const auto keys = keysOfAllTools(bindings);
    for (std::size_t tool = 0; tool < keys.size(); ++tool) {
        if (keys.at(tool) == button || usualLetters.at(tool) == button.letter()) {
            return static_cast<ToolKey>(tool);
        }
    }
    return std::nullopt;
}

} // namespace cogwick
