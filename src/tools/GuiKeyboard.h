#pragma once

#include <SDL_events.h>

#include <string>

// Keys and the clipboard, for the current ImGui context. They are all that Debian 12's Dear ImGui
// 1.86 takes in another way than today's.
namespace cogwick {

/// `pasted` must outlive the context, since ImGui only borrows the clipboard's text.
void connectKeyboard(std::string& pasted);
/// True if that changed whether the key is down.
bool feedKey(const SDL_KeyboardEvent& event);

} // namespace cogwick
