#pragma once

#include "ui/Camera.h"
#include "ui/Hud.h"
#include "ui/Particles.h"

namespace cogwick {

/// A scene as the player sees it, in a window or in a screenshot.
class GameView {
public:
    explicit GameView(PlatformerGameScene& scene);

    bool showColliders = false;

    /// Moves the camera and the particles on by one frame.
    void advance(float seconds);
    /// `still` draws the poses of the last step rather than poses between two steps.
    void render(Renderer& renderer, bool still);

    const Hud& hud() const { return _hud; }
    /// The part of the world that an output of that size shows.
    RectF worldView(Vec2 pixels) const;

private:
    float fraction(bool still) const;
    Camera::Subject subject() const;

    PlatformerGameScene& _scene;
    Camera _camera;
    Particles _particles;
    Hud _hud;
    DrawList _list;
    Vec2 _start;
    float _time = 0;
    Subscription _events;
};

/// In the screen units of ui/Style.h.
RectF screenView(Vec2 pixels);

} // namespace cogwick
