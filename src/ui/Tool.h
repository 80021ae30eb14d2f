#pragma once

#include "ui/play/Session.h"

#include <SDL_events.h>

namespace cogwick {

/// Something drawn over the game that takes input before it, such as the inspector.
class Tool {
public:
    virtual ~Tool() = default;

    /// Comes before anything else, and again whenever the level restarts.
    virtual void attach(Session& session) = 0;
    /// True if the game must not see the event. Mouse positions are in the renderer's pixels.
    virtual bool handle(const SDL_Event& event) = 0;
    /// `scale` enlarges its panels.
    virtual void render(float scale) = 0;
    virtual void toggle() = 0;
    virtual bool isOpen() const = 0;
};

} // namespace cogwick
