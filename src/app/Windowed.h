#pragma once

#include "platform/Window.h"
#include "ui/Shell.h"

namespace cogwick {

/// The window, and a shell in it that has the tools. Throws if there is no display.
struct Windowed {
    explicit Windowed(const std::string& title, bool inspectorOpen = false, bool catchUp = false);

    Window window;
    Shell shell;
};

} // namespace cogwick
