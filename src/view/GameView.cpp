#include "view/GameView.h"

#include "cogwick/game/Player.h"
#include "game/art/Glimmer.h"
#include "game/scene/Timing.h"
#include "view/Backdrop.h"
#include "view/Captions.h"
#include "view/Curtain.h"
#include "view/Style.h"

#include <utility>

namespace cogwick {
namespace {

constexpr std::size_t trailSteps = 300;

Camera::Subject subjectOf(const PlayStatus& status, const PlatformerGameScene& scene) {
    return {status.position, status.velocity, status.facing, status.hasFooting,
            framingAt(scene, status.position)};
}

} // namespace

GameView::GameView(PlatformerGameScene& scene)
    : _scene(scene), _darkness(scene), _hud(scene), _start(scene.player().position()) {
    cutToPlayer();
    _events = scene.gameEvents().subscribe([this](const GameEvent& event) {
        _particles.emit(event.effect, event.position);
        _shake.feel(event.effect, length(event.position - _scene.player().position()));
        if (event.kind == GameEvent::Kind::PlayerDied) {
            _deathStep = _scene.stepCount();
        }
        if (event.kind == GameEvent::Kind::Respawned) {
            cutToPlayer();
        }
    });
    _trail.reserve(trailSteps + 1);
    _ticks = scene.afterEachTick([this] { extendTrail(); });
}

void GameView::extendTrail() {
    const std::int64_t step = _scene.stepCount();
    const std::int64_t before = std::exchange(_trailEnd, step);
    if (step == before) {
        return;
    }
    if (step != before + 1 || step == _scene.lifeStart().step) {
        _trail.clear();
    }
    _trail.push_back(_scene.player().position());
    if (_trail.size() > trailSteps) {
        _trail.erase(_trail.begin());
    }
}

void GameView::cutToPlayer() {
    _camera.cutTo(subjectOf(PlayStatus::of(_scene, 1), _scene));
}

// A sprite that lags behind its collider would look like a fault in the sync.
float GameView::fraction(bool still) const {
    return still || overlay.shown ? 1 : _scene.stepFraction();
}

PlayStatus GameView::status() const {
    return _rewindFrame != nullptr ? _rewindFrame->status()
                                   : PlayStatus::of(_scene, fraction(false));
}

void GameView::followPlayer(float seconds) {
    PlayStatus now = status();
    now.velocity =
        _rewindFrame != nullptr ? Vec2{} : now.velocity; // Going backwards, ahead is behind.
    _camera.follow(subjectOf(now, _scene), seconds);
}

void GameView::advance(float seconds) {
    followPlayer(seconds);
    _particles.advance(seconds);
    _shake.advance(seconds);
}

void GameView::showInstead(const RewindFrame* frame) {
    _rewindFrame = frame;
    _particles = {};
    _deathStep.reset();
}

void GameView::toggleFreeCamera(Vec2 pixels) {
    freeCamera = freeCamera ? std::nullopt : std::optional(FreeCamera{worldView(pixels).center()});
}

RectF GameView::worldView(Vec2 pixels) const {
    const Vec2 size = fitView(_scene.level().scene.pair("view"), pixels);
    if (freeCamera) {
        return RectF::around(freeCamera->center, size / freeCamera->zoom);
    }
    // The camera frames the player between the panels, and the picture goes on under them.
    RectF view =
        _camera.view({size.x * (1 - covered.left - covered.right), size.y * (1 - covered.bottom)},
                     _scene.level().bounds);
    view.min.x -= covered.left * size.x;
    view.max.x += covered.right * size.x;
    view.min.y -= covered.bottom * size.y;
    return view;
}

void GameView::render(Renderer& renderer, bool still, const Banner& banner) {
    const RectF screen = screenView(renderer.size());
    const bool isLively = motion == Motion::Full && !still && !overlay.shown;
    const RectF steady = worldView(renderer.size());
    const RectF world =
        isLively ? RectF{steady.min + _shake.offset(), steady.max + _shake.offset()} : steady;
    const PlayStatus now = status();
    const float time = static_cast<float>(now.step) * _scene.dt();
    // There are no bodies of the past to read shapes from.
    const bool showsOverlay = overlay.shown && _rewindFrame == nullptr;
    _drawnFraction = fraction(still);
    _drawnView = world;
    renderer.beginFrame();

    _list.begin(screen);
    drawBackdrop(_list, _scene.level(), world.center() - _start,
                 motion == Motion::Reduced ? 0 : time);
    renderer.draw(_list);

    drawWorld(renderer, world, now, time);

    _list.begin(world);
    if (_rewindFrame != nullptr) {
        _list.add(Panel{world.grown(1), Color::rgb(0x5FB7E5).faded(0.18F)});
    }
    if (!isBackground) {
        drawCaptions(_list, _scene, renderer, keyLabels, now.position, now.step);
    }
    _hud.tickEmbersFoundBefore(_list);
    drawGhost(now);
    _particles.draw(_list);
    if (showsOverlay) {
        drawOverlay(_list, _scene, overlay, _trail);
    }
    renderer.draw(_list);

    _list.begin(screen);
    if (isLively) {
        drawDeathCurtain(world, now);
    }
    if (showsOverlay) {
        drawOverlayLegend(_list, overlay, pointIn(screen, {covered.left, covered.bottom}));
    }
    if (!isBackground) {
        drawReadouts(renderer, now, banner);
    }
    renderer.draw(_list);
    _foresight.prepare(renderer, steady);
}

// All that darkness covers, and then the darkness.
void GameView::drawWorld(Renderer& renderer, const RectF& world, const PlayStatus& now,
                         float time) {
    _list.begin(world);
    if (motion != Motion::Reduced) {
        drawWeather(_list, _scene.level(), time);
    }
    const std::size_t afterWeather = _list.commands().size();
    if (_rewindFrame != nullptr) {
        _rewindFrame->draw(_list, _scene);
    } else {
        _scene.draw(_list, _drawnFraction);
    }
    renderer.draw(_list);

    if (isDark(_scene.level())) {
        const float flickerTime = motion == Motion::Reduced ? 0 : time;
        _darkness.gather(std::span(_list.commands()).subspan(afterWeather), flickerTime);
        if (_rewindFrame == nullptr) { // One from the past has its surroundings in it.
            _darkness.gatherAround(world, _drawnFraction, flickerTime);
        }
        _darkness.paint(renderer, world, now.position);
    }
}

void GameView::drawGhost(const PlayStatus& now) {
    const double seconds =
        std::max(secondsAt(_scene, now.step - 1) + double{_drawnFraction * _scene.dt()}, 0.0);
    if (const std::optional<Vec2> place = ghost != nullptr ? ghost->at(seconds) : std::nullopt) {
        const Vec2 heading = ghost->at(seconds + Ghost::interval).value_or(*place) - *place;
        // It fades near the hero, so that the two are never confused.
        const float opacity = std::min(0.15F + length(*place - now.position) / 4, 0.7F);
        _list.add(Sprite{"ui/ghost",
                         {*place, {1.5F, 1.5F}, -0.6F * std::clamp(heading.x, -0.5F, 0.5F)},
                         Color{}.faded(opacity),
                         {heading.x < 0 ? -1.0F : 1.0F, 1}});
    }
}

void GameView::drawDeathCurtain(const RectF& world, const PlayStatus& now) {
    constexpr float travelTime = 0.28F; // s
    if (_deathStep) {
        const auto since = static_cast<float>(secondsAt(_scene, now.step - *_deathStep));
        const Vec2 hero = (now.position - world.min) * (_list.view().size().y / world.size().y);
        drawCurtain(_list, hero, 1 - std::abs(since - respawnDelay) / travelTime);
    }
}

void GameView::drawReadouts(Renderer& renderer, const PlayStatus& now, const Banner& banner) {
    const RectF open{pointIn(_list.view(), {covered.left, covered.bottom}),
                     pointIn(_list.view(), {1 - covered.right, 1})};
    const Banner freeCameraHint{
        freeCamera ? fmt::format("Free camera  ·  right drag pans  ·  wheel zooms  ·  {} returns",
                                 keyLabels("camera"))
                   : ""};
    if (_rewindFrame == nullptr && !now.finishStep && !_scene.message().empty()) {
        constexpr float belowCounters = 1.8F;
        drawMessage(_list, renderer, _scene.message(),
                    {open.min, open.max - Vec2{0, belowCounters}});
    }
    _hud.draw(_list, renderer, now, open);
    if (const Banner& shown = banner.text.empty() ? freeCameraHint : banner; !shown.text.empty()) {
        drawBanner(_list, renderer, shown, open);
    }
    if (showsPauseButton) {
        drawPauseButton(_list);
    }
}

} // namespace cogwick
