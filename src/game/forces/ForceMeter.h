#pragma once

#include "game/forces/Bonds.h"
#include "game/forces/FreeBody.h"

namespace cogwick {

/// Draws up a FreeBody for every object in each tick, for as long as it lives. It only reads the
/// world. A scene can have one at a time, and with none it measures nothing.
class ForceMeter {
public:
    explicit ForceMeter(PlatformerGameScene& scene);
    ~ForceMeter();
    ForceMeter(const ForceMeter&) = delete;
    ForceMeter& operator=(const ForceMeter&) = delete;

    /// Null if nobody is looking.
    static ForceMeter* watching(const PlatformerGameScene& scene) { return scene._forceMeter; }

    /// The last tick that it saw whole. Nothing before the first.
    std::optional<std::int64_t> step() const { return _step; }
    /// Of that tick. It is empty for an object on which nothing acted.
    const FreeBody& on(ObjectId object) const;

    // For the simulation. A push with no source is put down to the object that is acting.

    void tickBegins();
    void phaseEnded(TickPhase phase);
    /// It acts through the next b2World_Step(), which may be in the next tick.
    void noteForce(const RigidObject& object, BodyForce force);
    void noteImpulse(const RigidObject& object, Vec2 impulse);

private:
    struct Motion {
        Vec2 velocity;
        float spin = 0;
    };
    using Motions = std::map<ObjectId, Motion>;

    std::vector<RigidObject*> movingBodies() const;
    Motions motions() const;
    Bonds bonds() const;
    void stepEnded();
    void tickEnded();
    void addBonds(const Bonds& bonds);
    BodyForce signedByActor(const RigidObject& object, BodyForce force) const;

    PlatformerGameScene& _scene;
    bool _sawTickBegin = false;
    Motions _atTickStart;
    Motions _beforeStep;
    Motions _afterStep;
    Bonds _bondsBeforeStep;
    std::map<ObjectId, FreeBody> _waiting; ///< Forces for the next step.
    std::map<ObjectId, FreeBody> _coming;  ///< Of the tick under way.
    std::map<ObjectId, FreeBody> _last;
    std::optional<std::int64_t> _step;
};

} // namespace cogwick
