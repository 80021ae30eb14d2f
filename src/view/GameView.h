#pragma once

#include "replay/Ghost.h"
#include "view/Camera.h"
#include "view/ColliderOverlay.h"
#include "view/Darkness.h"
#include "view/Foresight.h"
#include "view/FreeCamera.h"
#include "view/Hud.h"
#include "view/Particles.h"
#include "view/ScreenView.h"
#include "view/Shake.h"

namespace cogwick {

enum class Motion : std::uint8_t {
    Reduced, ///< As Steady, with no weather, a still sky and no flicker.
    Steady,  ///< No shake and no curtain, which would spoil a screenshot.
    Full,
};

/// The shares of the picture that panels hide at its edges.
struct Covered {
    float left = 0;
    float right = 0;
    float bottom = 0;
};

/// A scene as the player sees it, in a window or in a screenshot.
class GameView {
public:
    explicit GameView(PlatformerGameScene& scene);
    GameView(const GameView&) = delete;
    GameView& operator=(const GameView&) = delete;

    Overlay overlay;
    KeyLabels keyLabels = [](std::string_view control) { return std::string(control); };
    Motion motion = Motion::Steady;
    const Ghost* ghost = nullptr;
    bool showsPauseButton = false;
    bool isBackground = false; ///< Leaves out all that is there to be read.
    Covered covered;
    /// While there is one, it takes the place of the camera that follows the player.
    std::optional<FreeCamera> freeCamera;

    Hud& hud() { return _hud; }

    /// Moves the camera and the particles on by one frame.
    void advance(float seconds);
    /// The same for the camera alone.
    void followPlayer(float seconds);
    /// Shows a moment from the past in place of the scene; null ends that, after a jump in time.
    void showInstead(const RewindFrame* frame);
    /// `still` draws the poses of the last step rather than poses between two steps.
    void render(Renderer& renderer, bool still, const Banner& banner = {});
    void toggleFreeCamera(Vec2 pixels);
    /// Moves the camera there with no glide.
    void cutToPlayer();
    /// Call it after a step that the scene's observers didn't hear. For any other it does nothing.
    void extendTrail();

    /// How far between the previous and the current poses the last picture was drawn.
    float drawnFraction() const { return _drawnFraction; }
    /// The part of the world that the last picture showed, shake included. Whatever is drawn over
    /// that picture, or picked from it, goes by this.
    const RectF& drawnView() const { return _drawnView; }
    /// The part of the world that an output of that size shows.
    RectF worldView(Vec2 pixels) const;

private:
    float fraction(bool still) const;
    PlayStatus status() const;
    void drawWorld(Renderer& renderer, const RectF& world, const PlayStatus& now, float time);
    void drawGhost(const PlayStatus& now);
    void drawDeathCurtain(const RectF& world, const PlayStatus& now);
    void drawReadouts(Renderer& renderer, const PlayStatus& now, const Banner& banner);

    PlatformerGameScene& _scene;
    const RewindFrame* _rewindFrame = nullptr;
    Camera _camera;
    Shake _shake;
    Particles _particles;
    Darkness _darkness;
    Foresight _foresight{_scene};
    Hud _hud;
    Trail _trail;
    std::int64_t _trailEnd = 0; ///< The step of its last place.
    DrawList _list;
    Vec2 _start;
    float _drawnFraction = 1;
    RectF _drawnView;
    std::optional<std::int64_t> _deathStep;
    Subscription _events;
    Subscription _ticks;
};

} // namespace cogwick
