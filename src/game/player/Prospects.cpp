#include "game/player/Prospects.h"

#include "cogwick/game/Player.h"
#include "cogwick/game/Trigger.h"
#include "game/queries/Clearance.h"

#include <algorithm>
#include <utility>

namespace cogwick {
namespace {

constexpr float reactionTime = 0.25F; // s

/// One way of playing a fall.
struct Manoeuvre {
    float steering = 0; ///< -1, 0 or 1.
    float delay = 0;    ///< s for which it goes on as it came.
    bool isSkilled = false;
};

struct Landing {
    bool isSafe;
    float seconds;
};

Landing followFall(const PlatformerGameScene& scene, Vec2 place, Vec2 velocity,
                   const Manoeuvre& manoeuvre, const RigidObject* source) {
    constexpr float dt = 0.05F;    // s
    constexpr int mostSteps = 200; // A fall that is longer is given the benefit of the doubt.
    const Player& player = scene.player();
    const PlayerTuning& tuning = player.tuning();
    // An enemy will have moved on, or be stomped.
    const auto counts = [&](const RigidObject& object) {
        return &object != source && object.def().filter.category != CollisionCategory::Enemy &&
               (endsAFall(object) || manoeuvre.isSkilled); // A mere trigger may be the goal.
    };
    float dashLeft = manoeuvre.isSkilled && manoeuvre.steering != 0 ? tuning.dashDistance : 0;
    for (int step = 0; step < mostSteps; ++step) {
        const float seconds = static_cast<float>(step) * dt;
        if (place.y < scene.level().bounds.min.y) {
            return {false, seconds};
        }
        if (seconds >= manoeuvre.delay) {
            const bool coasts =
                std::abs(velocity.x) > tuning.runSpeed && velocity.x * manoeuvre.steering >= 0;
            const float most = (coasts ? tuning.momentumDrag : tuning.airAcceleration) * dt;
            velocity.x +=
                std::clamp(manoeuvre.steering * tuning.runSpeed - velocity.x, -most, most);
        }
        velocity.y = std::max(velocity.y + scene.gravity().y * tuning.gravityScale * dt,
                              -tuning.maxFallSpeed);
        Vec2 travel = velocity * dt;
        if (dashLeft > 0 && velocity.y < 0) {
            travel = {manoeuvre.steering * std::exchange(dashLeft, 0), 0};
            velocity = {manoeuvre.steering * tuning.runSpeed, 0};
        }

        const std::optional<Obstruction> hit = firstInTheWay(scene, player, place, travel, counts);
        if (!hit) {
            place += travel;
            continue;
        }
        const Vec2 normal = hit->impact.normal;
        const bool isWall = std::abs(normal.x) > 0.98F && tuning.wallJumpHeight > 0;
        if (!isSolid(*hit->object) || isWalkable(normal) || (isWall && manoeuvre.isSkilled)) {
            return {isSolid(*hit->object) || hit->object->isSafe(), seconds};
        }
        // It slides along whatever else it meets.
        const Vec2 rest = travel * (1 - hit->impact.fraction);
        place += travel - normal * dot(rest, normal);
        velocity += normal * -std::min(dot(velocity, normal), 0.0F);
    }
    return {true, mostSteps * dt};
}

} // namespace

bool endsAFall(const RigidObject& object) {
    return dynamic_cast<const Trigger*>(&object) == nullptr || !object.isSafe();
}

Prospects prospectsFrom(const PlatformerGameScene& scene, Vec2 place, Vec2 velocity,
                        const RigidObject* source) {
    if (scene.gravity().y >= 0) {
        return Prospects::Safe;
    }
    const auto canLand = [&](float delay, bool isSkilled) {
        return std::ranges::any_of(std::array{0.0F, -1.0F, 1.0F}, [&](float steering) {
            return followFall(scene, place, velocity, {steering, delay, isSkilled}, source).isSafe;
        });
    };
    const Landing idle = followFall(scene, place, velocity, {}, source);
    if (idle.isSafe || (idle.seconds > 2 * reactionTime && canLand(reactionTime, false))) {
        return Prospects::Safe;
    }
    return canLand(0, false) || canLand(0, true) ? Prospects::NeedsSkill : Prospects::Hopeless;
}

} // namespace cogwick
