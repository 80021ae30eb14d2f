#include "view/JointOverlay.h"

#include "game/joints/Linkage.h"

namespace cogwick {
namespace {

/// Draws the limits of one link, whichever kind it is.
struct LimitPainter {
    DrawList& list;
    const Link& link;
    float hairline;
    Color color;

    void line(Vec2 from, Vec2 to, float width = 2) const {
        list.add(Line{from, to, width * hairline, color});
    }

    void arc(Vec2 center, float radius, float from, float to) const {
        constexpr int sides = 24;
        const auto point = [&](int i) {
            return center +
                   rotated({radius, 0}, std::lerp(from, to, static_cast<float>(i) / sides));
        };
        for (int i = 0; i < sides; ++i) {
            line(point(i), point(i + 1));
        }
    }

    /// A fan from limit to limit, and a longer needle for where it is.
    void operator()(const b2RevoluteJointDef& def) const {
        constexpr float radius = 0.8F; // m
        if (!def.enableLimit) {
            return;
        }
        const Vec2 pin = link.baseAnchor();
        const RotatedRectF part = link.ends().partPose();
        // It is drawn toward the part, and not along Box2D's x axis.
        const float bearing = angleOf(Vec2{} - fromB2(def.localAnchorB));
        const float zero = link.ends().basePose().angle + def.referenceAngle + bearing;
        arc(pin, radius, zero + def.lowerAngle, zero + def.upperAngle);
        line(pin, pin + rotated({radius, 0}, zero + def.lowerAngle));
        line(pin, pin + rotated({radius, 0}, zero + def.upperAngle));
        line(pin, pin + rotated({1.3F * radius, 0}, part.angle + bearing), 3);
    }

    /// A slider's or a wheel's axis, with a bar across each limit.
    template <class Def>
    void operator()(const Def& def) const {
        const Vec2 low =
            link.baseAnchor() + link.axis() * (def.enableLimit ? def.lowerTranslation : -0.5F);
        const Vec2 high =
            link.baseAnchor() + link.axis() * (def.enableLimit ? def.upperTranslation : 0.5F);
        const Vec2 bar = turnedLeft(link.axis()) * (def.enableLimit ? 0.25F : 0);
        line(low, high);
        line(low - bar, low + bar);
        line(high - bar, high + bar);
    }

    /// A rope's reach is an arc.
    void operator()(const b2DistanceJointDef& def) const {
        line(link.baseAnchor(), link.partAnchor());
        if (def.enableLimit) {
            const float half = std::min(0.8F / def.maxLength, pi);
            arc(link.baseAnchor(), def.maxLength, angleOf(link.axis()) - half,
                angleOf(link.axis()) + half);
        }
    }

    void operator()(const b2WeldJointDef& /*def*/) const {}
};

} // namespace

void drawJoints(DrawList& list, const PlatformerGameScene& scene, float hairline, Color color) {
    constexpr float margin = 20; // m, for its limits
    for (const auto& [id, link] : scene.linkage().links()) {
        const std::array anchors{link.baseAnchor(), link.partAnchor()};
        if (!link.isHooked() || !RectF::covering(anchors).grown(margin).overlaps(list.view())) {
            continue;
        }
        std::visit(LimitPainter{list, link, hairline, color}, link.def());
        list.add(Line{link.ends().partPose().center, link.partAnchor(), hairline, color});
        if (link.ends().base != nullptr && link.ends().base->isDynamic()) {
            list.add(Line{link.ends().basePose().center, link.baseAnchor(), hairline, color});
        }
        for (const Vec2 anchor : anchors) {
            list.add(Panel{RectF::around(anchor, Vec2{6, 6} * hairline), color});
        }
    }
}

} // namespace cogwick
