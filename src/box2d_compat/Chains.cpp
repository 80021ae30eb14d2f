#include "World.h"

#include <algorithm>

namespace b2compat {

b2ChainId b2CreateChain(b2BodyId bodyId, const b2ChainDef* def) {
    require(def->count >= 4, "a chain needs four points");
    require(def->materialCount == 1 || def->materialCount == def->count,
            "a chain needs one material, or one for each point");
    Body& body = bodyOf(bodyId);
    Chain& chain = findWorld(bodyId.world0)->chains.add(bodyId.world0);
    chain.body = &body;
    body.chains.push_back(chain.id);

    b2ShapeDef segmentDef{.userData = def->userData,
                          .filter = def->filter,
                          .enableSensorEvents = def->enableSensorEvents,
                          .updateBodyMass = false};
    const auto point = [&](int i) { return def->points[(i + def->count) % def->count]; };
    const int first = def->isLoop ? 0 : 1;
    const int end = def->isLoop ? def->count : def->count - 2;
    chain.segments.reserve(static_cast<std::size_t>(end - first));
    // One edge per segment, because in 3.1 each segment is a shape with its own contacts.
    for (int i = first; i < end; ++i) {
        if (def->materials != nullptr) {
            segmentDef.material = def->materials[i % def->materialCount];
        }
        Shape& segment = addShape(
            body, segmentDef, b2ChainSegment{point(i - 1), {point(i), point(i + 1)}, point(i + 2)});
        segment.chain = chain.id;
        chain.segments.push_back(&segment);
    }
    return chain.id;
}

void b2DestroyChain(b2ChainId chainId) {
    Chain& chain = chainOf(chainId);
    std::erase_if(chain.body->shapes,
                  [&](const Shape* shape) { return B2_ID_EQUALS(shape->chain, chainId); });
    std::erase_if(chain.body->chains, [&](b2ChainId id) { return B2_ID_EQUALS(id, chainId); });
    // Newest first, because 2.4 searches a body's fixtures from that end.
    std::for_each(chain.segments.rbegin(), chain.segments.rend(),
                  [](Shape* segment) { removeShape(*segment); });
    findWorld(chainId.world0)->chains.remove(chain);
}

b2ChainId b2Shape_GetParentChain(b2ShapeId shapeId) {
    return shapeOf(shapeId).chain;
}

b2WorldId b2Chain_GetWorld(b2ChainId chainId) {
    return worldIdAt(chainOf(chainId).id.world0);
}

int b2Chain_GetSegmentCount(b2ChainId chainId) {
    return static_cast<int>(chainOf(chainId).segments.size());
}

int b2Chain_GetSegments(b2ChainId chainId, b2ShapeId* segments, int capacity) {
    const int count = std::min(capacity, b2Chain_GetSegmentCount(chainId));
    const std::span all(chainOf(chainId).segments);
    std::ranges::transform(all.first(static_cast<std::size_t>(count)), segments, &Shape::id);
    return count;
}

void b2Chain_SetFriction(b2ChainId chainId, float friction) {
    for (const Shape* segment : chainOf(chainId).segments) {
        b2Shape_SetFriction(segment->id, friction);
    }
}
float b2Chain_GetFriction(b2ChainId chainId) {
    return b2Shape_GetFriction(chainOf(chainId).segments.front()->id);
}

void b2Chain_SetRestitution(b2ChainId chainId, float restitution) {
    for (const Shape* segment : chainOf(chainId).segments) {
        b2Shape_SetRestitution(segment->id, restitution);
    }
}
float b2Chain_GetRestitution(b2ChainId chainId) {
    return b2Shape_GetRestitution(chainOf(chainId).segments.front()->id);
}

void b2Chain_SetMaterial(b2ChainId chainId, int userMaterialId) {
    for (const Shape* segment : chainOf(chainId).segments) {
        b2Shape_SetMaterial(segment->id, userMaterialId);
    }
}
int b2Chain_GetMaterial(b2ChainId chainId) {
    return b2Shape_GetMaterial(chainOf(chainId).segments.front()->id);
}

} // namespace b2compat
