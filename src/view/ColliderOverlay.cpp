#include "view/ColliderOverlay.h"

#include "game/queries/Nearby.h"
#include "physics/ShapeGeometry.h"
#include "physics/WorldQueries.h"
#include "view/JointOverlay.h"
#include "view/Style.h"

#include <fmt/format.h>

namespace cogwick {
namespace {

constexpr Color staticColor = Color::rgb(0x5CFF8A);
constexpr Color kinematicColor = Color::rgb(0x4DC3FF);
constexpr Color awakeColor = Color::rgb(0xFF5CE1);
constexpr Color asleepColor = Color::rgb(0xA9A3C9);
constexpr Color sensorColor = Color::rgb(0xFFE74D);
constexpr Color obbColor = Color::rgb(0xFFFFFF);
constexpr Color xAxisColor = Color::rgb(0xFF4040);
constexpr Color yAxisColor = Color::rgb(0x30E0C0);
constexpr Color aabbColor = Color::rgb(0x8A7BFF);
constexpr Color contactColor = Color::rgb(0xFF9A2E);
constexpr Color velocityColor = Color::rgb(0xB6FF3D);
constexpr Color forceColor = Color::rgb(0xFF6E7E);
constexpr Color jointColor = Color::rgb(0x00FFFF);
constexpr Color rayColor = Color::rgb(0xFFC8F0);
constexpr Color trailColor = Color::rgb(0xFFF3C4);

constexpr float velocityScale = 0.2F;       // s
constexpr float accelerationScale = 0.025F; // s²

/// About a pixel at 720p, at any zoom.
float hairline(const DrawList& list) {
    return std::min(list.view().size().x, list.view().size().y) / 720;
}

Color colorOf(b2ShapeId shape) {
    const b2BodyId body = b2Shape_GetBody(shape);
    if (b2Shape_IsSensor(shape)) {
        return sensorColor;
    }
    if (b2Body_GetType(body) == b2_dynamicBody) {
        return b2Body_IsAwake(body) ? awakeColor : asleepColor;
    }
    return b2Body_GetType(body) == b2_staticBody ? staticColor : kinematicColor;
}

Polygon outlineOf(const ShapeGeometry& shape) {
    constexpr int sidesPerHalfTurn = 24;
    const std::span<const Vec2> core = shape.core();
    if (shape.radius() == 0) {
        return {core.begin(), core.end()};
    }
    Polygon outline;
    float start = angleOf(core.back() - core.front()) - pi / 2;
    for (const Vec2 center : {core.back(), core.front()}) {
        for (int i = 0; i <= sidesPerHalfTurn; ++i) {
            outline.push_back(center +
                              rotated({shape.radius(), 0},
                                      start + pi * static_cast<float>(i) / sidesPerHalfTurn));
        }
        start += pi;
    }
    return outline;
}

void drawShape(DrawList& list, b2ShapeId shape) {
    const Polygon outline = outlineOf(ShapeGeometry(shape));
    const Color color = colorOf(shape);
    const float width = 3 * hairline(list);
    if (outline.size() == 2) { // A chain's segment, with a tick on the side that it blocks from.
        const Vec2 middle = lerp(outline[0], outline[1], 0.5F);
        list.add(Line{outline[0], outline[1], width, color});
        list.add(Line{middle,
                      middle + normalized(turnedRight(outline[1] - outline[0])) * (4 * width),
                      width / 2, color});
        return;
    }
    for (std::size_t i = 2; i < outline.size(); ++i) {
        list.add(Triangle{{outline[0], outline[i - 1], outline[i]},
                          color.faded(b2Shape_IsSensor(shape) ? 0.1F : 0.2F)});
    }
    for (std::size_t i = 0; i < outline.size(); ++i) {
        list.add(Line{outline[i], outline[(i + 1) % outline.size()], width, color});
    }
}

void drawDashed(DrawList& list, Vec2 from, Vec2 to, Color color) {
    const Vec2 start = from;
    const Vec2 direction = normalized(to - from);
    const float period = 10 * hairline(list);
    if (!clipSegment(from, to, list.view())) {
        return;
    }
    // Counted from the true start, so that the dashes don't crawl as the camera moves.
    const float end = length(to - start);
    for (auto dash = static_cast<int>(length(from - start) / period);
         static_cast<float>(dash) * period < end; ++dash) {
        const float along = static_cast<float>(dash) * period;
        list.add(Line{start + direction * along,
                      start + direction * std::min(along + 0.55F * period, end), hairline(list),
                      color});
    }
}

void drawAxes(DrawList& list, Vec2 origin, Vec2 xAxis) {
    list.add(Line{origin, origin + xAxis, 2 * hairline(list), xAxisColor});
    list.add(Line{origin, origin + turnedLeft(xAxis), 2 * hairline(list), yAxisColor});
}

void drawRing(DrawList& list, std::span<const Vec2> points, Color color) {
    for (std::size_t i = 0; i < points.size(); ++i) {
        list.add(Line{points[i], points[(i + 1) % points.size()], hairline(list), color});
    }
}

void drawDot(DrawList& list, Vec2 point, Color color) {
    list.add(Panel{RectF::around(point, Vec2{6, 6} * hairline(list)), color});
}

void drawArrow(DrawList& list, Vec2 from, Vec2 extent, Color color) {
    const float width = 2 * hairline(list);
    if (length(extent) > 2 * width) {
        list.add(Line{from, from + extent, width, color});
        for (const float barb : {-2.6F, 2.6F}) {
            list.add(Line{from + extent,
                          from + extent + rotated(normalized(extent), barb) * (4 * width), width,
                          color});
        }
    }
}

void drawShapes(DrawList& list, const RigidObject& object, const Overlay& overlay) {
    for (const b2ShapeId shape : shapesOf(object.bodyId())) {
        if (b2Shape_IsSensor(shape) ? overlay.sensors : overlay.shapes) {
            drawShape(list, shape);
        }
        if (overlay.aabbs) {
            const b2AABB box = b2Shape_GetAABB(shape);
            const RectF area{fromB2(box.lowerBound), fromB2(box.upperBound)};
            drawRing(list, RotatedRectF{area.center(), area.size()}.corners(), aabbColor);
        }
    }
}

void drawContacts(DrawList& list, const RigidObject& object) {
    for (const b2ContactData& contact : contactsOf(object)) {
        const float inward = &RigidObject::owning(contact.shapeIdB) == &object ? 1 : -1;
        for (const b2ManifoldPoint& point : pointsOf(contact.manifold)) {
            drawDot(list, fromB2(point.point), contactColor);
            drawArrow(list, fromB2(point.point),
                      fromB2(contact.manifold.normal) * (inward * 24 * hairline(list)),
                      contactColor);
        }
    }
}

void drawObject(DrawList& list, const RigidObject& object, const Overlay& overlay) {
    const b2Transform pose = b2Body_GetTransform(object.bodyId());
    if (b2Body_IsEnabled(object.bodyId())) {
        drawShapes(list, object, overlay);
    }
    const std::array corners = object.obb().corners();
    for (std::size_t i = 0; overlay.obbs && i < corners.size(); ++i) {
        drawDashed(list, corners.at(i), corners.at((i + 1) % corners.size()), obbColor);
    }
    if (overlay.axes) {
        drawAxes(list, fromB2(pose.p), Vec2{pose.q.c, pose.q.s} * (20 * hairline(list)));
    }
    if (overlay.velocities) {
        drawArrow(list, fromB2(pose.p), object.velocity() * velocityScale, velocityColor);
    }
    if (overlay.contacts && object.isDynamic()) {
        drawContacts(list, object);
    }
}

void drawStepLog(DrawList& list, const StepLog& log, const Overlay& overlay) {
    for (const StepLog::Force& force :
         overlay.forces ? std::span(log.forces) : std::span<const StepLog::Force>()) {
        drawArrow(list, force.point, force.acceleration * accelerationScale, forceColor);
    }
    for (const StepLog::Ray& ray :
         overlay.rays ? std::span(log.rays) : std::span<const StepLog::Ray>()) {
        list.add(Line{ray.from, ray.to, 2 * hairline(list), rayColor});
        if (ray.hit) {
            drawDot(list, ray.to, rayColor);
        }
    }
}

} // namespace

void drawOverlay(DrawList& world, const PlatformerGameScene& scene, const Overlay& overlay,
                 const Trail& trail) {
    constexpr float farthestCollider = 15; // m from its OBB, by the largest colliderOffset
    world.add(Panel{world.view().grown(1),
                    style::panel.faded(0.4F)}); // The lines stand out from dimmed art.
    for (const auto& object : scene.objects()) {
        const auto* rigid = dynamic_cast<const RigidObject*>(object.get());
        if (rigid != nullptr &&
            rigid->obb().bounds().grown(farthestCollider).overlaps(world.view())) {
            drawObject(world, *rigid, overlay);
        }
    }
    if (overlay.joints) {
        drawJoints(world, scene, hairline(world), jointColor);
    }
    drawStepLog(world, scene.stepLog(), overlay);
    // Dots, whose spacing shows the speed.
    for (std::size_t i = 0; overlay.trail && i < trail.size(); ++i) {
        world.add(Panel{RectF::around(trail[i], Vec2{2, 2} * hairline(world)), trailColor});
    }
}

void drawOverlayLegend(DrawList& screen, const Overlay& overlay, Vec2 lowerLeft) {
    struct Entry {
        std::string_view name;
        Color color;
        bool shown;
    };
    std::vector<Entry> entries{{"static shape", staticColor, overlay.shapes},
                               {"kinematic shape", kinematicColor, overlay.shapes},
                               {"dynamic, awake", awakeColor, overlay.shapes},
                               {"dynamic, asleep", asleepColor, overlay.shapes},
                               {"sensor", sensorColor, overlay.sensors},
                               {"object's OBB", obbColor, overlay.obbs},
                               {"body's x and y axes", xAxisColor, overlay.axes},
                               {"joint, limits", jointColor, overlay.joints},
                               {"shape's AABB", aabbColor, overlay.aabbs},
                               {"contact, normal", contactColor, overlay.contacts},
                               {"velocity × 0.2 s", velocityColor, overlay.velocities},
                               {"force ÷ mass", forceColor, overlay.forces},
                               {"raycast", rayColor, overlay.rays},
                               {"player's trail", trailColor, overlay.trail}};
    std::erase_if(entries, [](const Entry& entry) { return !entry.shown; });

    constexpr float rowHeight = 0.4F;
    constexpr Vec2 sample{0.55F, 0};
    // Low and wide, so that it lies over the soil and not over the player.
    constexpr std::size_t rows = 5;
    constexpr float columnWidth = 4;
    const std::size_t columns = entries.size() / rows + 1;
    const Vec2 size{static_cast<float>(columns) * columnWidth + 0.3F, rows * rowHeight + 0.4F};
    const Vec2 corner = lowerLeft + Vec2{style::margin, style::margin + 1.2F};
    screen.add(Panel{{corner, corner + size}, style::panel, style::cornerRadius});
    Vec2 row = corner + Vec2{0.3F, size.y - 0.2F - rowHeight / 2};
    std::size_t drawn = 0;
    for (const Entry& entry : entries) {
        if (entry.color == obbColor) {
            drawDashed(screen, row, row + sample, obbColor);
        } else if (entry.color == xAxisColor) {
            drawAxes(screen, row + Vec2{0.12F, -0.14F}, {0.3F, 0});
        } else {
            screen.add(Line{row, row + sample, 3 * hairline(screen), entry.color});
        }
        screen.add(Text{std::string(entry.name), row + Vec2{0.8F, 0}, 0.31F, style::ink});
        row +=
            ++drawn % rows == 0 ? Vec2{columnWidth, (rows - 1) * rowHeight} : Vec2{0, -rowHeight};
    }
    screen.add(Text{fmt::format("Box2D {}", backendVersion()), row, 0.31F, style::faintInk});
}

} // namespace cogwick
