#include "World.h"

#include <algorithm>

namespace b2compat {
namespace {

/// Keeps the nearest hit on each 3.1 shape.
struct HitCollector : ::b2RayCastCallback {
    // It borrows the world's list, so a ray that is cast from within a callback gets its own.
    explicit HitCollector(World& lender) : world(lender), hits(std::move(lender.rayHits)) {
        hits.clear();
    }
    ~HitCollector() override { world.rayHits = std::move(hits); }
    HitCollector(const HitCollector&) = delete;
    HitCollector& operator=(const HitCollector&) = delete;
    float ReportFixture(::b2Fixture* fixture, const ::b2Vec2& point, const ::b2Vec2& normal,
                        float fraction) override {
        const RayHit hit{&shapeOf(fixture), toNew(point), toNew(normal), fraction};
        const auto earlier = std::ranges::find(hits, hit.shape, &RayHit::shape);
        if (earlier == hits.end()) {
            hits.push_back(hit);
        } else if (fraction < earlier->fraction) {
            *earlier = hit;
        }
        return 1;
    }

    World& world;
    std::vector<RayHit> hits;
};

} // namespace

void b2World_OverlapAABB(b2WorldId worldId, b2AABB area, b2QueryFilter filter,
                         b2OverlapResultFcn* callback, void* context) {
    std::array<std::byte, 256> room; // NOLINT(*-member-init): only memory, for the list below.
    std::pmr::monotonic_buffer_resource onTheStack(room.data(), room.size());
    std::pmr::vector<const Shape*> capsulesSeen(&onTheStack);
    bool wanted = true;
    forEachFixtureNear(worldOf(worldId).engine, {toOld(area.lowerBound), toOld(area.upperBound)},
                       [&](::b2Fixture* fixture) {
                           const Shape& shape = shapeOf(fixture);
                           if (!wanted || !bitsMeet(shape.def.filter, filter) ||
                               std::ranges::count(capsulesSeen, &shape) > 0) {
                               return;
                           }
                           if (shape.fixtureCount > 1) {
                               capsulesSeen.push_back(&shape);
                           }
                           wanted = callback(shape.id, context);
                       });
}

void b2World_CastRay(b2WorldId worldId, b2Vec2 origin, b2Vec2 translation, b2QueryFilter filter,
                     b2CastResultFcn* callback, void* context) {
    const ::b2World& engine = worldOf(worldId).engine;
    const ::b2Vec2 start = toOld(origin);
    const ::b2Vec2 end = start + toOld(translation);

    HitCollector collector(worldOf(worldId));
    // 3.1 reports a shape that the ray starts in, with no normal; 2.4 passes over it.
    forEachFixtureNear(engine, {start, start}, [&](::b2Fixture* fixture) {
        if (fixture->TestPoint(start)) {
            collector.ReportFixture(fixture, start, {0, 0}, 0);
        }
    });
    if ((end - start).LengthSquared() > 0) { // 2.4 aborts on a ray of no length.
        engine.RayCast(&collector, start, end);
    }

    // Rays ignore a polygon's skin, so a capsule's sides need another look at their true width.
    for (RayHit& hit : collector.hits) {
        const auto* capsule = std::get_if<b2Capsule>(&hit.shape->geometry);
        ::b2RayCastOutput side{};
        if (capsule != nullptr && middleOf(*capsule, 0)
                                      .RayCast(&side, {start, end, hit.fraction},
                                               hit.shape->body->body->GetTransform(), 0)) {
            hit = {hit.shape, toNew(start + side.fraction * (end - start)), toNew(side.normal),
                   side.fraction};
        }
    }

    float reach = 1;
    for (const RayHit& hit : collector.hits) {
        if (hit.fraction <= reach && bitsMeet(hit.shape->def.filter, filter)) {
            const float answer =
                callback(hit.shape->id, hit.point, hit.normal, hit.fraction, context);
            if (answer == 0) {
                return;
            }
            reach = answer > 0 ? answer : reach;
        }
    }
}

b2RayResult b2World_CastRayClosest(b2WorldId worldId, b2Vec2 origin, b2Vec2 translation,
                                   b2QueryFilter filter) {
    const auto keep = [](b2ShapeId shape, b2Vec2 point, b2Vec2 normal, float fraction,
                         void* result) {
        if (fraction == 0) { // As in 3.1, it passes over a shape that it starts in.
            return -1.0F;
        }
        *static_cast<b2RayResult*>(result) = {shape, point, normal, fraction, true};
        return fraction;
    };
    b2RayResult closest{};
    b2World_CastRay(worldId, origin, translation, filter, keep, &closest);
    return closest;
}

bool b2Shape_TestPoint(b2ShapeId shapeId, b2Vec2 point) {
    const Shape& shape = shapeOf(shapeId);
    const auto* capsule = std::get_if<b2Capsule>(&shape.geometry);
    return (capsule != nullptr &&
            middleOf(*capsule, 0).TestPoint(shape.body->body->GetTransform(), toOld(point))) ||
           std::ranges::any_of(shape.fixtures(), [&](const ::b2Fixture* fixture) {
               return fixture->TestPoint(toOld(point));
           });
}

} // namespace b2compat
