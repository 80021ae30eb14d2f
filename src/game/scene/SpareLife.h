#pragma once

#include "cogwick/game/PlatformerGameScene.h"

namespace cogwick {

/// A second world for a scene, with objects of its own, in which a life is simulated again while
/// the first is being played. Its objects know only that scene, so it is swapped in whenever they
/// run. No listener or observer hears of it. None of this is for use within a tick.
class SpareLife {
public:
    /// A program's own entity may act outside the scene, or listen to its buses. A second copy of
    /// that, running in the past, would upset a game that nobody rewinds.
    static bool isHarmlessIn(const PlatformerGameScene& scene) {
        return scene.catalogue().types() == Catalogue::builtIn().types();
    }

    /// The scene must outlive it.
    SpareLife(PlatformerGameScene& scene, const LifeStart& start);
    ~SpareLife();
    SpareLife(const SpareLife&) = delete;
    SpareLife& operator=(const SpareLife&) = delete;

    const LifeStart& lifeStart() const { return _keeper.lifeStart(); }
    std::int64_t stepCount() const { return _keeper.stepCount(); }

    void repeatStep(InputSource& history);
    /// The scene goes on from this life, and this keeps the one that the scene had.
    void changePlaces();

private:
    /// While one lives, the scene has the spare life.
    class Turn;

    PlatformerGameScene& _scene;
    PlatformerGameScene _keeper;
};

} // namespace cogwick
