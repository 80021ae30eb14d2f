#pragma once

#include "ui/Camera.h"
#include "ui/ColliderOverlay.h"
#include "ui/FreeCamera.h"
#include "ui/Hud.h"
#include "ui/Particles.h"
#include "ui/Signboards.h"
#include "ui/input/Bindings.h"

namespace cogwick {

/// A scene as the player sees it, in a window or in a screenshot.
class GameView {
public:
    explicit GameView(PlatformerGameScene& scene);
    GameView(const GameView&) = delete;
    GameView& operator=(const GameView&) = delete;

    Overlay overlay;
    KeyLabels keyLabels = defaultKeyLabel;
    /// The shares of the picture that panels hide at its edges.
    float hiddenTop = 0;
    float hiddenLeft = 0;
    float hiddenRight = 0;
    /// While there is one, it takes the place of the camera that follows the player.
    std::optional<FreeCamera> freeCamera;

    /// Moves the camera and the particles on by one frame.
    void advance(float seconds);
    /// Shows a moment from the past in place of the scene; null ends that, after a jump in time.
    void showInstead(const Glimpse* glimpse);
    /// `still` draws the poses of the last step rather than poses between two steps.
    void render(Renderer& renderer, bool still, const Banner& banner = {});
    void toggleFreeCamera(Vec2 pixels);

    std::string tally() const { return _hud.tally(status()); }
    /// How far between the previous and the current poses the last picture was drawn.
    float drawnFraction() const { return _drawnFraction; }
    /// The part of the world that an output of that size shows.
    RectF worldView(Vec2 pixels) const;

private:
    float fraction(bool still) const;
    Status status() const;

    PlatformerGameScene& _scene;
    const Glimpse* _glimpse = nullptr;
    Camera _camera;
    Particles _particles;
    Hud _hud;
    Signboards _signboards;
    Trail _trail;
    DrawList _list;
    Vec2 _start;
    float _drawnFraction = 1;
    Subscription _events;
    Subscription _ticks;
};

/// In the screen units of ui/Style.h.
RectF screenView(Vec2 pixels);

/// The point of a view at `fraction` of its size from its lower left.
inline Vec2 pointIn(const RectF& view, Vec2 fraction) {
    return view.min + Vec2{fraction.x * view.size().x, fraction.y * view.size().y};
}

} // namespace cogwick
