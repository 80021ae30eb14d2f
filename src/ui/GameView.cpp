#include "ui/GameView.h"

#include "cogwick/game/Player.h"
#include "ui/Backdrop.h"
#include "ui/Style.h"

namespace cogwick {
namespace {

Camera::Subject subjectOf(const Status& status) {
    return {status.position, status.velocity, status.facing, status.hasFooting};
}

} // namespace

RectF screenView(Vec2 pixels) {
    return {{}, fitView(style::leastScreen, pixels)};
}

GameView::GameView(PlatformerGameScene& scene)
    : _scene(scene), _hud(scene), _signboards(scene.level()), _start(scene.player().position()) {
    _camera.cutTo(subjectOf(status()));
    _events = scene.gameEvents().subscribe([this](const GameEvent& event) {
        _particles.emit(event);
        if (event.kind == GameEvent::Kind::Respawned) {
            _camera.cutTo(subjectOf(status()));
            _trail.clear();
        }
    });
    _ticks = scene.afterEachTick([this] {
        constexpr std::size_t trailSteps = 300;
        _trail.push_back(_scene.player().position());
        if (_trail.size() > trailSteps) {
            _trail.pop_front();
        }
    });
}

// A sprite that lags behind its collider would look like a fault in the sync.
float GameView::fraction(bool still) const {
    return still || overlay.shown ? 1 : _scene.stepFraction();
}

Status GameView::status() const {
    return _glimpse != nullptr ? _glimpse->status() : Status::of(_scene, fraction(false));
}

void GameView::advance(float seconds) {
    Status now = status();
    now.velocity = _glimpse != nullptr ? Vec2{} : now.velocity; // Going backwards, ahead is behind.
    _camera.follow(subjectOf(now), seconds);
    _particles.advance(seconds);
}

void GameView::showInstead(const Glimpse* glimpse) {
    _glimpse = glimpse;
    _particles = {};
    _trail.clear();
}

void GameView::toggleFreeCamera(Vec2 pixels) {
    freeCamera = freeCamera ? std::nullopt : std::optional(FreeCamera{worldView(pixels).center()});
}

RectF GameView::worldView(Vec2 pixels) const {
    const Vec2 size = fitView(_scene.level().scene.pair("view"), pixels);
    RectF bounds = _scene.level().bounds;
    bounds.min.x -= hiddenLeft * size.x;
    bounds.max.x += hiddenRight * size.x;
    return freeCamera ? RectF::around(freeCamera->center, size / freeCamera->zoom)
                      : _camera.view(size, bounds);
}

void GameView::render(Renderer& renderer, bool still, const Banner& banner) {
    const RectF screen = screenView(renderer.size());
    const RectF world = worldView(renderer.size());
    const Status now = status();
    const float time = static_cast<float>(now.step) * _scene.dt();
    // There are no bodies of the past to read shapes from.
    const bool showsOverlay = overlay.shown && _glimpse == nullptr;
    _drawnFraction = fraction(still);
    renderer.beginFrame();

    _list.begin(screen);
    const Theme& theme = Theme::of(_scene.level());
    drawBackdrop(_list, theme, world.center() - _start, time);
    renderer.draw(_list);

    _list.begin(world);
    drawWeather(_list, theme, time);
    if (_glimpse != nullptr) {
        _glimpse->draw(_list, _scene);
        _list.add(Panel{world.grown(1), Color::rgb(0x5FB7E5).faded(0.18F)});
    } else {
        _scene.draw(_list, _drawnFraction);
    }
    _signboards.draw(_list, renderer, keyLabels, now.position);
    _particles.draw(_list);
    if (showsOverlay) {
        drawOverlay(_list, _scene, overlay, _trail);
    }
    renderer.draw(_list);

    _list.begin(screen);
    if (showsOverlay) {
        drawOverlayLegend(_list, overlay, hiddenLeft * screen.size().x);
    }
    const Banner freeCameraHint{
        freeCamera ? "Free camera  ·  right drag pans  ·  wheel zooms  ·  M returns" : ""};
    if (_glimpse == nullptr && !now.finishStep && !_scene.message().empty()) {
        constexpr float belowCounters = 1.8F;
        drawMessage(_list, renderer, _scene.message(),
                    screen.max.y - std::max(belowCounters, hiddenTop * screen.size().y + 0.2F));
    }
    _hud.draw(_list, renderer, now, banner.text.empty() ? freeCameraHint : banner);
    renderer.draw(_list);
}

} // namespace cogwick
