#include "game/player/Reach.h"

#include "game/joints/Cord.h"
#include "game/joints/Linkage.h"
#include "game/queries/Clearance.h"

namespace cogwick {
namespace {

constexpr float atHand = 0.15F; // m: this near, a thing may be behind it

/// Empty if it can. `gap` points to the hero.
std::string_view whyNotGrabbed(const PlatformerGameScene& scene, const RigidObject& thing,
                               Vec2 point, Gap gap) {
    constexpr float underfoot = 0.64F; // the cosine of 50°
    const Player& player = scene.player();
    if (!thing.isDynamic()) {
        return "is fixed";
    }
    if (gap.normal.y > underfoot) {
        return "is underfoot";
    }
    if (gap.normal.x * player.facing() > 0.3F && gap.distance > atHand) {
        return "is behind its back";
    }
    if (hasWallBetween(scene, player.position(), point)) {
        return "is behind a wall";
    }
    return player.onGround() || canLift(scene, thing) ? ""
                                                      : "can only be pulled, which needs a footing";
}

} // namespace

Vec2 placeOverHead(const Player& player, const RigidObject& load) {
    constexpr float clearance = 0.08F; // m
    return player.position() +
           Vec2{0, (Player::size.y + load.obb().bounds().size().y) / 2 + clearance};
}

bool canLift(const PlatformerGameScene& scene, const RigidObject& load) {
    constexpr float largest = 2; // m
    const Player& player = scene.player();
    return load.mass() <= player.tuning().carryMass && !load.def().tethered &&
           std::max(load.obb().size.x, load.obb().size.y) <= largest &&
           fitsAt(scene, load, placeOverHead(player, load), isFirm, atHand);
}

Reachable findReachable(const PlatformerGameScene& scene, Overlooked overlooked) {
    const Player& player = scene.player();
    const float reach = player.tuning().grabReach;
    Reachable found;
    // Of two as near, the older, so that Box2D's order can't matter.
    using Rank = std::pair<float, ObjectId>;
    Rank best{reach, ObjectId::None};
    Rank bestRefused = best;
    Rank bestHandle{atHand, ObjectId::None};

    forEachPairNear(
        scene, player, {}, {}, reach,
        [&](b2ShapeId /*ownShape*/, const ShapeGeometry& own, b2ShapeId shape) {
            RigidObject& thing = RigidObject::owning(shape);
            auto* handle = overlooked.handles ? nullptr : dynamic_cast<Handle*>(&thing);
            const bool isLoose =
                isSolid(thing) && thing.def().filter.category == CollisionCategory::Dynamic;
            if ((handle == nullptr && !isLoose) || thing.id() == overlooked.object) {
                return;
            }
            const ShapeGeometry geometry(shape);
            const Gap gap = own.gapTo(geometry);
            const Rank rank{gap.distance, thing.id()};
            if (handle != nullptr) {
                if (hasWallBetween(scene, player.position(), thing.position())) {
                    return;
                }
                found.handle = rank < bestHandle ? handle : found.handle;
                bestHandle = std::min(bestHandle, rank);
            } else if (const std::string_view why = whyNotGrabbed(
                           scene, thing, geometry.nearestTo(player.position()).point, gap);
                       !why.empty()) {
                if (rank < bestRefused) {
                    bestRefused = rank;
                    found.refused = &thing;
                    found.whyRefused = why;
                }
            } else if (rank < best) {
                best = rank;
                found.body = &thing;
                found.markPlace = thing.position();
            }
        });

    const Vec2 hands = player.position() + handsOnCord;
    for (Cord* cord : scene.linkage().cords()) {
        const std::optional<Cord::Span> span = cord->span();
        if (!span || cord->owner().id() == overlooked.object || span->ends.part == &player ||
            span->ends.base == &player) {
            continue;
        }
        const Vec2 point = span->pointAt(span->shareNearest(hands));
        const Rank rank{length(point - hands) - Player::size.x / 2, cord->owner().id()};
        if (rank < best && !hasWallBetween(scene, hands, point)) {
            best = rank;
            found = {.handle = found.handle, .cord = cord, .markPlace = point};
        }
    }
    found.object = best.second;
    return found.handle != nullptr ? Reachable{.handle = found.handle, .object = bestHandle.second}
                                   : found;
}

} // namespace cogwick
