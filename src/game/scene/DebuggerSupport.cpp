#include "game/scene/DebuggerSupport.h"

#include "cogwick/physics/Box2d.h"

#include <atomic>

namespace cogwick {

std::atomic<const PlatformerGameScene*> sceneForDebugger;

void showToDebugger(const PlatformerGameScene& scene) {
    sceneForDebugger.store(&scene, std::memory_order_relaxed);
}

void hideFromDebugger(const PlatformerGameScene& scene) {
    const PlatformerGameScene* shown = &scene;
    sceneForDebugger.compare_exchange_strong(shown, nullptr);
}

struct BodyReport {
    bool valid;
    float x, y, degrees, vx, vy;
};

/// gdb calls this in the stopped program. An id means nothing without Box2D's tables, and asking
/// through the API works on both back ends, with or without their symbols. The answer lasts until
/// the next call.
extern "C" const BodyReport* cogwickReportBody(int index1, int world0, int generation) {
    static BodyReport report;
    const b2BodyId body{index1, static_cast<std::uint16_t>(world0),
                        static_cast<std::uint16_t>(generation)};
    report = {};
    if (b2Body_IsValid(body)) {
        const b2Transform pose = b2Body_GetTransform(body);
        const b2Vec2 velocity = b2Body_GetLinearVelocity(body);
        report = {true, pose.p.x, pose.p.y, toDegrees(angleOf(pose.q)), velocity.x, velocity.y};
    }
    return &report;
}

} // namespace cogwick
