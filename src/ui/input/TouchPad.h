#pragma once

#include "cogwick/core/DrawList.h"
#include "ui/input/Bindings.h"

#include <map>

namespace cogwick {

/// Controls on a touch screen: a stick wherever the left thumb lands, and buttons for the right.
/// Its places are in the screen units of view/Style.h.
class TouchPad {
public:
    /// The stick walks from the first distance, and runs from the second.
    static constexpr float walkTilt = 0.4F;
    static constexpr float runTilt = 1.5F;

    static std::string_view labelOf(Control control);
    /// For Jump, Dash, Fire, Grab or Rewind.
    static Vec2 placeOf(Control control, const RectF& screen);

    void handle(const SDL_TouchFingerEvent& event, const RectF& screen);
    void releaseAll();
    bool isHeld(Control control) const;
    void draw(DrawList& list) const;

private:
    struct Stick {
        SDL_FingerID finger;
        Vec2 center;
        Vec2 tilt{};
    };

    void drawStick(DrawList& list) const;

    std::optional<Stick> _stick;
    /// A finger may roll from one button to the next without lifting.
    std::map<SDL_FingerID, std::optional<Control>> _onButtons;
};

} // namespace cogwick
