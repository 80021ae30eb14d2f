#include "ui/GameView.h"

#include "cogwick/game/Player.h"
#include "ui/Backdrop.h"
#include "ui/ColliderOverlay.h"
#include "ui/Style.h"

namespace cogwick {

RectF screenView(Vec2 pixels) {
    return {{}, fitView(style::leastScreen, pixels)};
}

GameView::GameView(PlatformerGameScene& scene)
    : _scene(scene), _hud(scene), _start(scene.player().position()) {
    _camera.cutTo(subject());
    _events = scene.gameEvents().subscribe([this](const GameEvent& event) {
        _particles.emit(event);
        if (event.kind == GameEvent::Kind::Respawned) {
            _camera.cutTo(subject());
        }
    });
}

// A sprite that lags behind its collider would look like a fault in the sync.
float GameView::fraction(bool still) const {
    return still || showColliders ? 1 : _scene.stepFraction();
}

Camera::Subject GameView::subject() const {
    const Player& player = _scene.player();
    const bool hasFooting = player.onGround() || player.stance() == Player::Stance::Climbing;
    return {player.drawnRect(fraction(false)).center, player.velocity(), player.facing(),
            hasFooting};
}

void GameView::advance(float seconds) {
    _time += seconds;
    _camera.follow(subject(), seconds);
    _particles.advance(seconds);
}

RectF GameView::worldView(Vec2 pixels) const {
    return _camera.view(fitView(_scene.level().scene.pair("view"), pixels), _scene.level().bounds);
}

void GameView::render(Renderer& renderer, bool still) {
    const RectF screen = screenView(renderer.size());
    const RectF world = worldView(renderer.size());
    renderer.beginFrame();

    _list.begin(screen);
    drawBackdrop(_list, world.center() - _start, _time);
    renderer.draw(_list);

    _list.begin(world);
    drawWeather(_list, _time);
    _scene.draw(_list, fraction(still));
    _particles.draw(_list);
    if (showColliders) {
        drawColliders(_list, _scene);
    }
    renderer.draw(_list);

    _list.begin(screen);
    _hud.draw(_list, renderer);
    if (showColliders) {
        drawColliderLegend(_list);
    }
    renderer.draw(_list);
}

} // namespace cogwick
