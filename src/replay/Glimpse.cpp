#include "replay/Glimpse.h"

#include "cogwick/game/Player.h"

namespace cogwick {

Status Status::of(const PlatformerGameScene& scene, float fraction) {
    const Player& player = scene.player();
    const Progress& progress = scene.progress();
    return {scene.stepCount(),
            player.drawnRect(fraction).center,
            player.velocity(),
            player.facing(),
            player.onGround() || player.stance() == Player::Stance::Climbing,
            progress.coins.size(),
            progress.deaths,
            progress.finishStep};
}

Glimpse::Glimpse(const PlatformerGameScene& scene) : _status(Status::of(scene, 1)) {
    constexpr float viewsAcross = 2.4F; // Enough for the camera's lead in a very wide window.
    DrawList list;
    list.begin(RectF::around(_status.position, scene.level().scene.pair("view") * viewsAcross));
    for (const RenderableObject* object : scene.visibleIn(list.view())) {
        if (object->isStill()) {
            _stills.push_back(
                {list.commands().size(), object->id(), object->rect(), object->freezed()});
        } else {
            object->drawAs(list, object->rect(), object->freezed());
        }
    }
    _commands = list.commands();
}

void Glimpse::draw(DrawList& list, const PlatformerGameScene& scene) const {
    std::size_t next = 0;
    const auto drawUpTo = [&](std::size_t end) {
        for (; next < end; ++next) {
            list.add(_commands[next]);
        }
    };
    for (const Still& still : _stills) {
        drawUpTo(still.drawnBefore);
        if (const RenderableObject* object = scene.find(still.id)) {
            object->drawAs(list, still.pose, still.frozen);
        }
    }
    drawUpTo(_commands.size());
}

std::size_t Glimpse::bytes() const {
    return sizeof(*this) + _commands.capacity() * sizeof(DrawList::Command) +
           _stills.capacity() * sizeof(Still);
}

} // namespace cogwick
