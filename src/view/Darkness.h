#pragma once

#include "cogwick/game/PlatformerGameScene.h"
#include "platform/Renderer.h"
#include "view/LightMixer.h"

namespace cogwick {

/// Darkens a picture of a scene, apart from where its lights fall. Use it once for each picture:
/// first gather the lights, then paint().
class Darkness {
public:
    explicit Darkness(const PlatformerGameScene& scene) : _scene(scene) {}

    /// Takes the lights of what is drawn. They flicker with `time`.
    void gather(std::span<const DrawList::Command> commands, float time);
    /// Takes those of the objects that are out of view but may shine into it. Without them a pool
    /// of light would appear all at once, when its lamp came close enough to be drawn.
    void gatherAround(const RectF& view, float fraction, float time);
    /// Over all that the renderer has drawn so far.
    void paint(Renderer& renderer, const RectF& view, Vec2 hero);

private:
    const PlatformerGameScene& _scene;
    DrawList _outOfView;
    std::vector<Light> _lights;
    LightMixer _mixer;
};

} // namespace cogwick
