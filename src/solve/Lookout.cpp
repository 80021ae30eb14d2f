#include "solve/Lookout.h"

#include "game/elements/Fuel.h"
#include "game/queries/Clearance.h"
#include "game/queries/Nearby.h"
#include "solve/Chart.h"

#include "game/scene/Prizes.h"
#include <algorithm>

namespace cogwick::solve {
namespace {

constexpr Vec2 feetToCenter{0, Player::size.y / 2};

} // namespace

bool Lookout::blocks(const RigidObject& object) const {
    return &object != &_player && &object != _player.load() && isSolid(object) &&
           object.def().filter.category != CollisionCategory::Weapon &&
           object.def().filter.meets(_player.def().filter);
}

std::optional<RaycastHit> Lookout::firstSolid(Vec2 from, Vec2 travel) const {
    std::optional<RaycastHit> first;
    forEachRayHit(_scene.worldId(), from, travel, _player.def().filter,
                  [&](b2ShapeId shape, Vec2 point, Vec2 normal, float fraction) {
                      RigidObject& object = RigidObject::owning(shape);
                      const float distance = fraction * length(travel);
                      if (blocks(object) && (!object.def().oneWay || travel.y < 0) &&
                          (!first || distance < first->distance)) {
                          first = RaycastHit{&object, point, normal, distance};
                      }
                  });
    return first;
}

bool Lookout::isSafeAt(Vec2 feet) const {
    return std::ranges::all_of(objectsIn(_scene, RectF::around(feet + Vec2{0, 0.4F}, {0.7F, 0.6F}),
                                         {CollisionCategory::Trigger}),
                               &RigidObject::isSafe);
}

FloorEnd Lookout::floorEnd(float side, float sight) const {
    constexpr float stride = 0.3F; // m
    constexpr float knee = 0.5F;   // m
    const int mostStrides = static_cast<int>(sight / stride);
    Vec2 feet = _player.position() - feetToCenter;
    for (int i = 0; i < mostStrides; ++i) {
        const Vec2 ahead = feet + Vec2{side * stride, knee};
        for (const float height : {knee, Player::size.y - 0.2F}) {
            if (const auto hit = firstSolid(feet + Vec2{0, height}, {side * stride, 0});
                hit && !isWalkable(hit->normal)) {
                return {feet + feetToCenter, hit->object};
            }
        }
        const std::optional<RaycastHit> ground = firstSolid(ahead, {0, -2 * knee});
        if (!ground || !isSafeAt(ground->point)) {
            return {feet + feetToCenter, nullptr, true};
        }
        feet = ground->point;
    }
    return {feet + feetToCenter};
}

std::vector<Spot> Lookout::landingsIn(const RectF& area) const {
    constexpr float spacing = 0.6F; // m
    std::vector<Spot> spots;
    for (int i = 0; i <= static_cast<int>(area.size().x / spacing); ++i) {
        const Vec2 top{area.min.x + static_cast<float>(i) * spacing, area.max.y};
        const auto first = static_cast<std::ptrdiff_t>(spots.size());
        forEachRayHit(_scene.worldId(), top, {0, -area.size().y}, _player.def().filter,
                      [&](b2ShapeId shape, Vec2 point, Vec2 normal, float /*fraction*/) {
                          if (const RigidObject& object = RigidObject::owning(shape);
                              blocks(object) && isWalkable(normal)) {
                              spots.push_back({point + feetToCenter, &object});
                          }
                      });
        std::sort(spots.begin() + first, spots.end(),
                  [](const Spot& a, const Spot& b) { // Box2D's order is its own.
                      return std::pair(a.place.y, a.object->id()) <
                             std::pair(b.place.y, b.object->id());
                  });
    }
    std::erase_if(spots, [&](const Spot& spot) {
        const Vec2 feet = spot.place - feetToCenter;
        return !isSafeAt(feet) || firstSolid(feet + Vec2{0, 0.1F}, {0, Player::size.y - 0.3F});
    });
    return spots;
}

std::vector<Spot> Lookout::attractionsIn(const RectF& area) const {
    std::vector<Spot> spots;
    for (const RigidObject* object : objectsIn(_scene, area, {CollisionCategory::Trigger})) {
        const RectF bounds = object->obb().bounds();
        const LevelObject* entry = entryOf(_scene, *object);
        if (object->isSafe() && (entry == nullptr || !isPrize(*entry))) {
            const float low = std::max(bounds.min.y, std::min(_player.position().y, bounds.max.y));
            spots.push_back({{object->position().x, low}, object});
        }
    }
    return spots;
}

std::optional<Vec2> Lookout::wallTop(float side, float distance) const {
    constexpr float rung = 0.5F; // m
    constexpr float lean = 0.8F; // m
    constexpr int mostRungs = 160;
    constexpr int leastRungs = 2;
    const float start = _player.onGround() ? _player.tuning().jumpHeight - Player::size.y : -rung;
    const std::optional<RaycastHit> wall =
        firstSolid(_player.position() + Vec2{0, start}, {side * distance, 0});
    if (!wall || !isFirm(*wall->object)) {
        return std::nullopt;
    }
    Vec2 top = wall->point;
    int rungs = 0;
    for (; rungs < mostRungs; ++rungs) {
        const std::optional<RaycastHit> higher =
            firstSolid(top + Vec2{-side * lean, rung}, {side * 2 * lean, 0});
        if (!higher) {
            break;
        }
        top = higher->point;
    }
    return rungs >= leastRungs || !_player.onGround() ? std::optional(top) : std::nullopt;
}

const RenderableObject* Lookout::target() const {
    using enum CollisionCategory;
    const Vec2 at = _player.position();
    const RigidObject* nearest = nullptr;
    for (const RigidObject* object : objectsIn(_scene, RectF::around(at + Vec2{0, 1}, {32, 5}),
                                               {Static, Dynamic, Kinematic, Enemy, Trigger})) {
        const LevelObject* entry = entryOf(_scene, *object);
        const EntityType* type = _scene.catalogue().find(object->type());
        const auto hasField = [&](std::string_view key) {
            return type != nullptr &&
                   std::ranges::count(type->schema.fields, key, &FieldSpec::key) > 0;
        };
        const bool matters = object->def().filter.category == Enemy || hasField("blastRadius") ||
                             hasField("lit") || (entry != nullptr && Fuel::isIn(*entry));
        if (matters && (nearest == nullptr ||
                        length(object->position() - at) < length(nearest->position() - at))) {
            nearest = object;
        }
    }
    return nearest;
}

bool Lookout::seesMovement() const {
    using enum CollisionCategory;
    return std::ranges::any_of(
        objectsWithin(_scene, _player.position(), 9, {Dynamic, Kinematic, Enemy}),
        [](const RigidObject* object) {
            return length(object->velocity()) > 0.3F ||
                   std::abs(b2Body_GetAngularVelocity(object->bodyId())) > 0.1F ||
                   b2Body_GetType(object->bodyId()) == b2_kinematicBody;
        });
}

} // namespace cogwick::solve
