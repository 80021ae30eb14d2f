#include "game/elements/Flames.h"

#include "game/elements/Fuel.h"
#include "game/joints/Cord.h"
#include "game/joints/Linkage.h"
#include "game/queries/Clearance.h"
#include "game/queries/Nearby.h"

#include "cogwick/game/Player.h"
#include <algorithm>

namespace cogwick {
namespace {

constexpr float lick = 0.15F; // m that a flame reaches beyond what burns

constexpr CategoryMask everything{CollisionCategory::Static,    CollisionCategory::Dynamic,
                                  CollisionCategory::Kinematic, CollisionCategory::Player,
                                  CollisionCategory::Enemy,     CollisionCategory::Trigger};

} // namespace

void Flames::lightFuel(const Object& object, Vec2 point) const {
    if (const auto found = _fuels.find(object.id()); found != _fuels.end()) {
        found->second->catchFire(point);
    }
}

void Flames::touch(RigidObject& object, Vec2 point) const {
    lightFuel(object, point);
    object.touchedByFire();
}

void Flames::lightCords(const ShapeGeometry& fire, float reach) const {
    for (const Cord* cord : _scene.linkage().cords()) {
        const std::optional<Cord::Span> span =
            _fuels.contains(cord->owner().id()) ? cord->span() : std::nullopt;
        // A Pendulum's chain is iron.
        if (!span || span->ends.part == &cord->owner() ||
            fire.gapTo(ShapeGeometry(span->onPart, span->onBase)).distance >= reach) {
            continue;
        }
        const Vec2 center = fire.bounds().center();
        const Vec2 point = span->pointAt(span->shareNearest(center));
        if (reach <= lick || !hasWallBetween(_scene, center, point)) {
            lightFuel(cord->owner(), point);
        }
    }
}

void Flames::lightBodies(const ShapeGeometry& fire, const RigidObject* source,
                         bool onlySensors) const {
    SmallVector<RigidObject*> reached;
    forEachShapeNear(_scene.worldId(), fire.bounds().grown(lick), everything, [&](b2ShapeId shape) {
        RigidObject& other = RigidObject::owning(shape);
        if (&other != source && !(onlySensors && isSolid(other)) &&
            fire.gapTo(ShapeGeometry(shape)).distance < lick) {
            reached.push_back(&other);
        }
    });
    std::ranges::sort(reached, {}, &Object::id);
    for (RigidObject* other : reached) {
        touch(*other, fire.bounds().center());
    }
}

void Flames::spreadFrom(const RigidObject& body) const {
    forEachShapeOf(body.bodyId(), [&](b2ShapeId shape) {
        lightBodies(ShapeGeometry(shape), &body, false);
        lightCords(ShapeGeometry(shape), lick);
    });
    if (const Player& player = _scene.player(); &body == player.load()) { // It is a torch.
        const Vec2 feet = player.position() - Vec2{0, Player::size.y / 2};
        lightBodies(ShapeGeometry(feet, body.position()), nullptr, true);
    }
}

void Flames::spreadAlong(Vec2 from, Vec2 to) const {
    lightBodies(ShapeGeometry(from, to), nullptr, false);
    lightCords(ShapeGeometry(from, to), lick);
}

void Flames::brush(Vec2 from, Vec2 to) const {
    lightBodies(ShapeGeometry(from, to), nullptr, true);
    lightCords(ShapeGeometry(from, to), lick);
}

void Flames::blast(Vec2 center, float reach) const {
    for (RigidObject* object : objectsWithin(_scene, center, reach, everything)) {
        if (isSolid(*object) && !_fuels.contains(object->id())) {
            continue;
        }
        // A wooden wall doesn't shelter itself.
        const Vec2 offset = object->position() - center;
        const std::optional<RaycastHit> wall =
            _scene.raycast(center, offset, length(offset),
                           {CollisionCategory::Static, CollisionCategory::Kinematic});
        if (!wall || wall->object == object) {
            touch(*object, center);
        }
    }
    lightCords(ShapeGeometry(center, center), reach);
}

} // namespace cogwick
