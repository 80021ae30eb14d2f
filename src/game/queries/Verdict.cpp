#include "game/queries/Verdict.h"

#include "core/PlainText.h"
#include "game/joints/Linkage.h"
#include "game/queries/Clearance.h"
#include "game/queries/Nearby.h"
#include "game/scene/Layers.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace cogwick {
namespace {

using Reasons = std::vector<std::string>;

constexpr float solversSlack = 0.025F; // m: Box2D makes contact from about this far

/// The least gap between their shapes, toward `a`. Nothing if they have too many to try.
std::optional<Gap> gapBetween(const RigidObject& a, const RigidObject& b) {
    constexpr std::size_t mostPairs = 200'000;
    const std::vector<b2ShapeId> ofA = shapesOf(a.bodyId());
    const std::vector<b2ShapeId> ofB = shapesOf(b.bodyId());
    std::optional<Gap> least;
    if (ofB.empty() || ofA.size() > mostPairs / ofB.size()) {
        return least;
    }
    for (const b2ShapeId shape : ofA) {
        const ShapeGeometry own(shape);
        for (const b2ShapeId otherShape : ofB) {
            const ShapeGeometry other(otherShape);
            if (!least ||
                own.bounds().grown(std::max(least->distance, 0.0F)).overlaps(other.bounds())) {
                const Gap gap = own.gapTo(other);
                least = !least || gap.distance < least->distance ? gap : least;
            }
        }
    }
    return least;
}

std::string maskReason(const Layers& layers, const RigidObject& chooser, const RigidObject& other) {
    const CollisionFilter& filter = chooser.def().filter;
    const CollisionFilter& refused = other.def().filter;
    std::vector<std::string_view> met = layers.names();
    met.resize(filter.ownMask ? met.size() : categoryNames.size());
    std::erase_if(met, [&](std::string_view layer) { return !layers.meets(filter, layer); });
    const std::string countsAs =
        refused.ownLayer && !filter.ownMask
            ? fmt::format(", which counts as {}",
                          categoryNames.at(static_cast<std::size_t>(refused.category)))
            : "";
    return fmt::format("{} is on the layer {}{}, and the mask of {} has {}.", other.label(),
                       layers.layerOf(refused), countsAs, chooser.label(),
                       met.empty() ? "no layer" : fmt::format("only {}", fmt::join(met, ", ")));
}

/// What `a` is or does that keeps `b` from touching it, wherever the two are.
void addOwnReasons(Reasons& reasons, const PlatformerGameScene& scene, const RigidObject& a,
                   const RigidObject& b) {
    if (a.freezed()) {
        reasons.push_back(fmt::format("{} is frozen, so it meets nothing.", a.label()));
    }
    if (!a.def().filter.accepts(b.def().filter)) {
        reasons.push_back(maskReason(Layers(scene.level()), a, b));
    }
    if (a.def().sensor) {
        reasons.push_back(fmt::format(
            "{} is a sensor: it notices what is in it, and blocks nothing.", a.label()));
    }
    if (a.passesThroughGround() && isGround(b)) {
        reasons.push_back(fmt::format("{} is climbing a ladder through the ground.", a.label()));
    }
}

bool areJoinedWithoutColliding(const PlatformerGameScene& scene, const RigidObject& a,
                               const RigidObject& b) {
    return std::ranges::any_of(scene.linkage().links(), [&](const auto& entry) {
        const Link& link = entry.second;
        const auto [base, part] = link.ends();
        return link.isHooked() && ((base == &a && part == &b) || (base == &b && part == &a)) &&
               !std::visit([](const auto& def) { return def.collideConnected; }, link.def());
    });
}

/// `gap` points toward the visitor.
void addOneWayReason(Reasons& reasons, const RigidObject& platform, const RigidObject& visitor,
                     Gap gap) {
    if (!platform.def().oneWay) {
        return;
    }
    const Vec2 up = rotated({0, 1}, platform.isDynamic() ? 0 : platform.obb().angle);
    const float height = dot(gap.normal, up);
    const bool isOver = height > 0.5F;
    if (isOver && visitor.dropsThroughPlatforms()) {
        reasons.push_back(fmt::format("{} is one-way, and {} is dropping or climbing through it.",
                                      platform.label(), visitor.label()));
    } else if (!isOver || gap.distance < -solversSlack) {
        const std::string_view side = gap.distance < 0 ? "came into it from below or from the side"
                                      : height < -0.5F ? "is below it"
                                                       : "is beside it";
        reasons.push_back(fmt::format("{} is one-way, solid only from above, and {} {}.",
                                      platform.label(), visitor.label(), side));
    }
}

void addOutlineReason(Reasons& reasons, const PlatformerGameScene& scene, const RigidObject& ground,
                      const RigidObject& body) {
    if (isGround(ground) && !ground.def().oneWay && body.isDynamic() &&
        isInside(scene, body, bodyPosition(body),
                 [&](const RigidObject& each) { return &each == &ground; })) {
        reasons.push_back(
            fmt::format("{} is inside {}, which is only an outline, solid from outside.",
                        body.label(), ground.label()));
    }
}

std::string gapReason(float distance, bool isOnlyReason) {
    if (distance > 0) {
        return fmt::format("There is a gap of {:.3f} m.", distance);
    }
    return fmt::format(
        "They overlap by {:.3f} m{}.", std::abs(distance),
        isOnlyReason
            ? ", with no contact: they met only as the step ended, or at a seam in the ground"
            : "");
}

} // namespace

Verdict verdictOn(const PlatformerGameScene& scene, const RenderableObject& a,
                  const RenderableObject& b) {
    const auto* first = dynamic_cast<const RigidObject*>(&a);
    const auto* second = dynamic_cast<const RigidObject*>(&b);
    if (&a == &b) {
        return {false, {"They are the same object."}};
    }
    if (first == nullptr || second == nullptr) {
        return {false, {fmt::format("{} has no body.", (first == nullptr ? a : b).label())}};
    }
    for (const Manifold& manifold : manifoldsOf(*first)) {
        if (manifold.other == second && manifold.penetration > -solversSlack) {

            return {true,
                    {fmt::format("The normal is ({:.2f}, {:.2f}), and the depth {:.3f} m.",
                                 toHundredths(manifold.normal.x), toHundredths(manifold.normal.y),
                                 manifold.penetration)}};
        }
    }

    Reasons reasons;
    addOwnReasons(reasons, scene, *first, *second);
    addOwnReasons(reasons, scene, *second, *first);
    if (areJoinedWithoutColliding(scene, *first, *second)) {
        reasons.emplace_back(R"(A joint joins them, and it doesn't have "collide": true.)");
    }
    if (!first->isDynamic() && !second->isDynamic() && isSolid(*first) && isSolid(*second)) {
        reasons.emplace_back(
            "Both are fixed or kinematic, and Box2D collides only what forces move.");
    }
    addOutlineReason(reasons, scene, *first, *second);
    addOutlineReason(reasons, scene, *second, *first);
    if (const std::optional<Gap> gap = gapBetween(*first, *second)) {
        addOneWayReason(reasons, *second, *first, *gap);
        addOneWayReason(reasons, *first, *second, {gap->distance, -gap->normal});
        reasons.push_back(gapReason(gap->distance, reasons.empty()));
    } else if (reasons.empty()) {
        reasons.emplace_back("They have no contact, and no shapes or too many to measure the gap.");
    }
    return {false, reasons};
}

} // namespace cogwick
