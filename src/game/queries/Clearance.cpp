#include "game/queries/Clearance.h"

#include "game/queries/Nearby.h"

#include <algorithm>

namespace cogwick {
namespace {

/// A grid of offsets, the best first. Sinking counts extra, so that what is buried comes out on
/// top.
const std::vector<Vec2>& offsetsToTry() {
    static const std::vector<Vec2> offsets = [] {
        constexpr float pitch = 0.2F; // m
        constexpr int reach = 15;     // pitches
        std::vector<Vec2> grid;
        for (int x = -reach; x <= reach; ++x) {
            for (int y = -reach; y <= reach; ++y) {
                if (x * x + y * y <= reach * reach) {
                    grid.push_back(Vec2{static_cast<float>(x), static_cast<float>(y)} * pitch);
                }
            }
        }
        std::ranges::stable_sort(grid, {}, [](Vec2 offset) {
            return length({offset.x, offset.y < 0 ? 2 * offset.y : offset.y});
        });
        return grid;
    }();
    return offsets;
}

} // namespace

bool hasWallBetween(const PlatformerGameScene& scene, Vec2 from, Vec2 to) {
    bool found = false;
    forEachRayHit(scene.worldId(), from, to - from, obstacles,
                  [&](b2ShapeId shape, Vec2 /*point*/, Vec2 /*normal*/, float /*fraction*/) {
                      const RigidObject& object = RigidObject::owning(shape);
                      found = found || (isFirm(object) && !object.def().oneWay);
                  });
    return found;
}

bool isSolid(const RigidObject& object) {
    return !object.def().sensor;
}

bool isSolidOrUnsafe(const RigidObject& object) {
    return isSolid(object) || !object.isSafe();
}

bool isFirm(const RigidObject& object) {
    return isSolid(object) && !object.isDynamic();
}

bool isGround(const RigidObject& object) {
    return isSolid(object) && b2Body_GetType(object.bodyId()) == b2_staticBody;
}

// Going straight up from inside, one leaves ground more often than one enters it.
bool isInside(const PlatformerGameScene& scene, const RigidObject& body, Vec2 point,
              const ObjectTest& counts) {
    int depth = 0;
    forEachShapeNear(
        scene.worldId(), {point, {point.x, queryLimit}}, obstacles, [&](b2ShapeId shape) {
            const RigidObject& object = RigidObject::owning(shape);
            if (!isGround(object) || !counts(object) || object.def().oneWay ||
                !object.def().filter.meets(body.def().filter)) {
                return;
            }
            const ShapeGeometry geometry(shape);
            if (!geometry.isSegment()) {
                depth += geometry.nearestTo(point).distance < 0 ? 1 : 0;
                return;
            }
            const Vec2 from = geometry.core().front();
            const Vec2 to = geometry.core().back();
            const bool isCrossed =
                (from.x <= point.x) != (to.x <= point.x) &&
                std::lerp(from.y, to.y, (point.x - from.x) / (to.x - from.x)) > point.y;
            if (isCrossed) {
                const bool isTop = to.x < from.x; // Solid lies to the left of each edge.
                depth += isTop ? 1 : -1;
            }
        });
    return depth > 0;
}

bool fitsAt(const PlatformerGameScene& scene, const RigidObject& body, Vec2 position,
            const ObjectTest& counts, float slack) {
    bool fits = true;
    forEachPairNear(scene, body, position - bodyPosition(body), {}, 0,
                    [&](b2ShapeId /*ownShape*/, const ShapeGeometry& own, b2ShapeId shape) {
                        const RigidObject& other = RigidObject::owning(shape);
                        if (fits && counts(other) && !other.def().oneWay) {
                            fits = own.gapTo(ShapeGeometry(shape)).distance >= -slack;
                        }
                    });
    return fits && !isInside(scene, body, position, counts);
}

std::optional<Obstruction> firstInTheWay(const PlatformerGameScene& scene, const RigidObject& body,
                                         Vec2 position, Vec2 travel, const ObjectTest& counts) {
    constexpr float restingDepth = 0.05F; // m
    // Of two that it touches from the start, the one that it meets more squarely.
    const auto rank = [&](const Obstruction& found) {
        return std::tuple(found.impact.fraction, dot(found.impact.normal, travel),
                          found.object->id());
    };
    std::optional<Obstruction> first;
    forEachPairNear(
        scene, body, position - bodyPosition(body), travel, 0,
        [&](b2ShapeId /*ownShape*/, const ShapeGeometry& own, b2ShapeId shape) {
            const RigidObject& other = RigidObject::owning(shape);
            const ShapeGeometry geometry(shape);
            const std::optional<Impact> impact = counts(other) && geometry.faces(position)
                                                     ? own.impactOn(geometry, travel)
                                                     : std::nullopt;
            if (!impact || (other.def().oneWay && (impact->normal.y <= 0 ||
                                                   own.gapTo(geometry).distance < -restingDepth))) {
                return;
            }
            if (const Obstruction found{&other, *impact}; !first || rank(found) < rank(*first)) {
                first = found;
            }
        });
    return first;
}

std::optional<Vec2> nearestPlace(const PlatformerGameScene& scene, Vec2 wanted,
                                 const std::function<bool(Vec2)>& suits) {
    for (const Vec2 offset : offsetsToTry()) {
        const Vec2 place = wanted + offset;
        if (!hasWallBetween(scene, wanted, place) && suits(place)) {
            return place;
        }
    }
    return std::nullopt;
}

} // namespace cogwick
