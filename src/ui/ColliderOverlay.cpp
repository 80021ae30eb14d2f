#include "ui/ColliderOverlay.h"

#include "physics/ShapeGeometry.h"
#include "physics/WorldQueries.h"
#include "ui/Style.h"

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
    if (outline.size() == 2) { // A chain's segment, with a tick on its solid side.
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

} // namespace

void drawColliders(DrawList& world, const PlatformerGameScene& scene) {
    world.add(Panel{world.view().grown(1),
                    style::panel.faded(0.4F)}); // The lines stand out from dimmed art.
    for (const auto& object : scene.objects()) {
        const auto* rigid = dynamic_cast<const RigidObject*>(object.get());
        if (rigid == nullptr || !rigid->obb().bounds().grown(15).overlaps(world.view())) {
            continue;
        }
        if (b2Body_IsEnabled(rigid->bodyId())) {
            for (const b2ShapeId shape : shapesOf(rigid->bodyId())) {
                drawShape(world, shape);
            }
        }
        const std::array corners = rigid->obb().corners();
        for (std::size_t i = 0; i < corners.size(); ++i) {
            drawDashed(world, corners.at(i), corners.at((i + 1) % corners.size()), obbColor);
        }
        const b2Transform pose = b2Body_GetTransform(rigid->bodyId());
        drawAxes(world, fromB2(pose.p), Vec2{pose.q.c, pose.q.s} * (20 * hairline(world)));
    }
}

void drawColliderLegend(DrawList& screen) {
    constexpr std::array<std::pair<std::string_view, Color>, 5> shapes{
        {{"static shape", staticColor},
         {"kinematic shape", kinematicColor},
         {"dynamic, awake", awakeColor},
         {"dynamic, asleep", asleepColor},
         {"sensor", sensorColor}}};
    constexpr float rowHeight = 0.44F;
    constexpr Vec2 size{4.3F, 8 * rowHeight + 0.4F};
    constexpr Vec2 corner{style::margin, style::margin};
    screen.add(Panel{{corner, corner + size}, style::panel, style::cornerRadius});

    Vec2 row = corner + Vec2{0.3F, size.y - 0.2F - rowHeight / 2};
    const auto label = [&](std::string_view text) {
        screen.add(Text{std::string(text), row + Vec2{0.8F, 0}, 0.31F, style::ink});
        row.y -= rowHeight;
    };
    for (const auto& [name, color] : shapes) {
        screen.add(Line{row, row + Vec2{0.55F, 0}, 3 * hairline(screen), color});
        label(name);
    }
    drawDashed(screen, row, row + Vec2{0.55F, 0}, obbColor);
    label("object's OBB");
    drawAxes(screen, row + Vec2{0.12F, -0.14F}, {0.3F, 0});
    label("body's x and y axes");
    screen.add(Text{fmt::format("Box2D {}", backendVersion()), row, 0.31F, style::faintInk});
}

} // namespace cogwick
