#include "game/player/Steps.h"

#include "game/queries/Clearance.h"

#include <algorithm>

namespace cogwick {
namespace {

constexpr float stepReach =
    Steps::highest + 0.02F;            // m: a loose thing rests a little high on Box2D 2.4
constexpr float clearance = 0.022F;    // m: any nearer, and Box2D would steer it too
constexpr float leastStep = 0.01F;     // m: any less is no step
constexpr float standingStill = 0.01F; // m/s

/// How high a floor is at `x`, if it goes on as it does.
float heightAt(const Surface& floor, float x) {
    return floor.point.y - (x - floor.point.x) * floor.normal.x / floor.normal.y;
}

} // namespace

std::optional<Steps::Stride> Steps::plan(Vec2 velocity, bool isCrossing) const {
    constexpr float pitch = 0.05F; // m between the places tried, so that no edge is skipped
    const float dt = _scene.dt();
    const int count = 2 + static_cast<int>(std::abs(velocity.x) * dt / pitch);
    const Vec2 foot = _around.foot();
    // What moves may have moved out of the way by then.
    const auto isStillAndSolid = [](const RigidObject& object) {
        return isSolid(object) && object.velocity() == Vec2{};
    };

    std::optional<Stride> stride;
    bool needsHelp = isCrossing;
    float height = foot.y;
    for (int i = 0; i <= count; ++i) {
        const float seconds = dt * static_cast<float>(i) / static_cast<float>(count);
        const std::optional<Rest> rest = restAfter(seconds, velocity, height);
        const std::optional<Surface> lower = rest ? floorBelow(rest->surface) : std::nullopt;
        if (!rest || (!lower && !isWalkable(rest->surface.normal))) {
            break; // The rest of the way is a drop or a wall.
        }
        height = rest->height;
        const float lift = std::max(height - foot.y, stride ? stride->lift : -stepReach);
        const Vec2 place = _player.position() + Vec2{velocity.x * seconds, lift};
        if ((needsHelp || lower) && !fitsAt(_scene, _player, place, isStillAndSolid, leastStep)) {
            break;
        }
        const bool crosses = lower && !canStandOn(rest->surface, velocity, isCrossing);
        needsHelp = needsHelp || crosses;
        Surface ground = isWalkable(rest->surface.normal) ? rest->surface : *lower;
        ground.normal = {0, 1};
        stride = {lift, ground, crosses || (stride && stride->crossesEdge)};
    }
    return needsHelp ? stride : std::nullopt;
}

/// Whether an edge is under the player already, and serves as any ledge's corner does: to rest its
/// weight on, or to walk on from after a landing.
bool Steps::canStandOn(const Surface& edge, Vec2 velocity, bool isCrossing) const {
    const float gap = length(_around.foot() - edge.point) - Surroundings::radius;
    const float speed = velocity.x - edge.velocityAt(_around.foot()).x;
    const bool isStill = std::abs(speed) < standingStill;
    const bool climbs = speed * edge.normal.x < 0;
    return isWalkable(edge.normal) && !edge.object().def().oneWay &&
           (isStill ? gap < 2 * clearance : climbs && !isCrossing && gap < leastStep);
}

/// Lowers the foot from a step above `from`, at where it will be after that time.
std::optional<Steps::Rest> Steps::restAfter(float seconds, Vec2 velocity, float from) const {
    const Vec2 start{_around.foot().x, from + stepReach};
    const Vec2 fall{0, -2 * stepReach};
    const float radius = Surroundings::radius + clearance;
    const float margin = radius + stepReach + std::abs(velocity.x) * seconds;
    std::optional<Rest> best;
    forEachShapeNear(
        _scene.worldId(), RectF{start + fall, start}.grown(margin), _player.def().filter,
        [&](b2ShapeId shape) {
            const RigidObject& object = RigidObject::owning(shape);
            if (!_around.couldBear(object)) {
                return;
            }
            // The shape is left where it is, and the foot moves as the shape sees it.
            const Vec2 approach =
                velocity -
                fromB2(b2Body_GetWorldPointVelocity(object.bodyId(), toB2(_around.foot())));
            const Vec2 center = start + approach * seconds;
            const ShapeGeometry geometry(shape);
            const std::optional<Impact> hit =
                ShapeGeometry(center, radius).impactOn(geometry, fall);
            if (!hit || !geometry.faces(center)) {
                return;
            }
            const SurfacePoint touch = geometry.nearestTo(center + fall * hit->fraction);
            const Rest rest{start.y + fall.y * hit->fraction,
                            {shape, touch.point, touch.normal, 0, touch.isCorner}};
            // It isn't lifted onto a one-way ledge that is too high, or that it is walking out of.
            const bool isPassed =
                object.def().oneWay &&
                (touch.point.y > from - Surroundings::radius + stepReach ||
                 (rest.height > from + 2 * clearance && approach.x * touch.normal.x >= 0));
            if (!isPassed && (!best || std::pair(rest.height, keyOf(shape)) >
                                           std::pair(best->height, keyOf(best->surface.shape)))) {
                best = rest;
            }
        });
    return best;
}

/// The lower of the two floors that make `edge` a step. A crest has none, since nothing stands
/// proud of the slopes that lead to it.
std::optional<Surface> Steps::floorBelow(const Surface& edge) const {
    const bool isSharp =
        edge.isCorner || (!isWalkable(edge.normal) && ShapeGeometry(edge.shape).radius() == 0);
    if (!isSharp || edge.normal.x == 0) {
        return std::nullopt;
    }
    const Vec2 at = edge.point;
    const float downhill = std::copysign(1.0F, edge.normal.x);
    std::optional<Surface> lower;
    for (const float distance :
         {0.1F, 0.3F, 0.5F, 0.7F}) { // There may be a crack or a bevel first.
        if (const std::optional<Surface> floor = floorAt(at.x + downhill * distance, at.y);
            floor && at.y - heightAt(*floor, at.x) <= stepReach) {
            lower = floor;
            break;
        }
    }
    if (!lower || at.y - heightAt(*lower, at.x) < leastStep) {
        return std::nullopt;
    }
    for (const float distance : {0.1F, 0.2F, 0.3F}) {
        if (const std::optional<Surface> tread = floorAt(at.x - downhill * distance, at.y);
            tread && heightAt(*tread, at.x) - heightAt(*lower, at.x) <= stepReach) {
            return lower;
        }
    }
    return std::nullopt;
}

/// What a ray straight down from head height finds, if that is walkable. It passes through one-way
/// ledges that are well above `height`.
std::optional<Surface> Steps::floorAt(float x, float height) const {
    constexpr float above = 1.2F; // m
    std::optional<Surface> top;
    forEachRayHit(_scene.worldId(), {x, height + above}, {0, -2 * above}, _player.def().filter,
                  [&](b2ShapeId shape, Vec2 point, Vec2 normal, float /*fraction*/) {
                      const RigidObject& object = RigidObject::owning(shape);
                      const bool isPassed = object.def().oneWay && point.y > height + highest / 2;
                      if (_around.couldBear(object) && !isPassed &&
                          (!top || std::pair(point.y, keyOf(shape)) >
                                       std::pair(top->point.y, keyOf(top->shape)))) {
                          top = {shape, point, normal, 0, false};
                      }
                  });
    return top && isWalkable(top->normal) ? top : std::nullopt;
}

} // namespace cogwick
