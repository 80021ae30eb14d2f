#include "game/scene/Respawn.h"

#include "cogwick/game/Player.h"
#include "game/player/Footing.h"
#include "game/queries/Clearance.h"

#include <algorithm>

namespace cogwick {
namespace {

constexpr float easedOut = 0.05F; // m of overlap, which Box2D eases out unnoticed
constexpr Vec2 halfHeight{0, Player::size.y / 2};

/// Whether a machine, going on as it goes now, would reach the player within a second.
bool isInAMachinesWay(const PlatformerGameScene& scene, Vec2 position) {
    constexpr float lookAhead = 1; // s
    constexpr float farthest = 50; // m
    const Player& player = scene.player();
    bool found = false;
    forEachPairNear(scene, player, position - player.position(), {}, farthest,
                    [&](b2ShapeId /*ownShape*/, const ShapeGeometry& own, b2ShapeId shape) {
                        const RigidObject& other = RigidObject::owning(shape);
                        if (found || !isFirm(other) || other.def().oneWay) {
                            return;
                        }
                        const std::optional<Impact> hit =
                            own.impactOn(ShapeGeometry(shape), other.velocity() * -lookAhead);
                        found = hit && !isWalkable(hit->normal); // A lift may come and carry it.
                    });
    return found;
}

/// What the player would come down on from there, if that is safe to stand on.
std::optional<Obstruction> safeFloorUnder(const PlatformerGameScene& scene, Vec2 position) {
    // An enemy will have moved on, or be stomped.
    const auto stopsOrHurts = [](const RigidObject& object) {
        return object.def().filter.category != CollisionCategory::Enemy && isSolidOrUnsafe(object);
    };
    const Vec2 fall{0, std::min(scene.level().bounds.min.y - position.y, 0.0F)};
    const std::optional<Obstruction> floor =
        firstInTheWay(scene, scene.player(), position, fall, stopsOrHurts);
    return floor && floor->object->isSafe() && isWalkable(floor->impact.normal) ? floor
                                                                                : std::nullopt;
}

bool needsAFloor(const PlatformerGameScene& scene) {
    return scene.gravity().y < 0;
}

/// Not a belt, nor a slope too slippery to stand on.
bool landsOnSteadyGround(const PlatformerGameScene& scene, Vec2 position) {
    const std::optional<Obstruction> floor = safeFloorUnder(scene, position);
    if (!floor) {
        return !needsAFloor(scene);
    }
    const PlayerTuning& tuning = scene.player().tuning();
    const float downhillPull =
        std::abs(cross(scene.gravity(), floor->impact.normal)) * tuning.gravityScale;
    return floor->object->def().surfaceSpeed == 0 &&
           downhillPull <= tuning.groundAcceleration * Footing::gripOn(*floor->object);
}

bool isSafePlace(const PlatformerGameScene& scene, Vec2 position) {
    return position.y > scene.level().bounds.min.y &&
           fitsAt(scene, scene.player(), position, isSolidOrUnsafe, easedOut) &&
           (!needsAFloor(scene) || safeFloorUnder(scene, position)) &&
           !isInAMachinesWay(scene, position);
}

/// The lit lamps that came before the checkpoint, the latest first.
std::vector<Progress::Checkpoint> earlierLamps(const Progress& progress) {
    std::vector<Progress::Checkpoint> lamps;
    for (const Progress::Checkpoint& lamp : progress.lampsPassed) {
        if (!progress.checkpoint || lamp.index == progress.checkpoint->index) {
            break;
        }
        if (lamp.lit) {
            lamps.push_back(lamp);
        }
    }
    std::ranges::reverse(lamps);
    return lamps;
}

} // namespace

std::optional<Vec2> safePlaceNear(const PlatformerGameScene& scene, Vec2 wanted) {
    constexpr Vec2 fromTheBrink{0.4F, 0};
    const auto isSafe = [&](Vec2 place) { return isSafePlace(scene, place); };
    if (isSafe(wanted) && landsOnSteadyGround(scene, wanted)) {
        return wanted;
    }
    const std::optional<Vec2> best = nearestPlace(scene, wanted, [&](Vec2 place) {
        return isSafe(place) && landsOnSteadyGround(scene, place - fromTheBrink) &&
               landsOnSteadyGround(scene, place + fromTheBrink);
    });
    return best ? best : nearestPlace(scene, wanted, isSafe);
}

void bringBackSafely(PlatformerGameScene& scene, Vec2 start) {
    constexpr float shelterTime = 3; // s
    Player& player = scene.player();
    std::vector<Vec2> choices{player.position()};
    for (const Progress::Checkpoint& lamp : earlierLamps(scene.progress())) {
        choices.push_back(lamp.feet + halfHeight);
    }
    choices.push_back(start);

    std::optional<Vec2> place;
    for (auto choice = choices.begin(); !place && choice != choices.end(); ++choice) {
        place = safePlaceNear(scene, *choice);
    }
    // If none is, the level may be meant to be fallen through.
    if (place && *place != player.position()) {
        player.teleport(*place);
    }
    player.shelter(shelterTime);
}

void abandonCheckpoint(Progress& progress) {
    if (!progress.checkpoint) {
        return;
    }
    const std::vector<Progress::Checkpoint> earlier = earlierLamps(progress);
    std::erase_if(progress.lampsPassed, [&](const Progress::Checkpoint& lamp) {
        return lamp.index == progress.checkpoint->index;
    });
    progress.checkpoint = earlier.empty() ? std::nullopt : std::optional(earlier.front());
}

} // namespace cogwick
