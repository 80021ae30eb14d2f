#include "game/art/MachineArt.h"

#include "cogwick/game/RigidObject.h"
#include "physics/ShapeGeometry.h"
#include "physics/WorldQueries.h"

namespace cogwick {

void drawPart(DrawList& list, std::string_view name, Vec2 center, float size, float angle) {
    list.add(Sprite{name, {center, {size, size}, angle}});
}

void drawWallPlate(DrawList& list, Vec2 center) {
    drawPart(list, "machines/mount", center, 0.56F);
}

void drawBar(DrawList& list, Vec2 from, Vec2 to) {
    constexpr Vec2 piece{0.5F, 0.14F};
    const float span = length(to - from);
    if (span < piece.y) {
        return;
    }
    // The renderer keeps a picture for each size, so one that changes is only stretched.
    const int count = static_cast<int>(std::clamp(span / piece.x, 1.0F, 100.0F));
    const auto share = 1 / static_cast<float>(count);
    for (int i = 0; i < count; ++i) {
        list.add(Sprite{
            "machines/rod",
            {lerp(from, to, (static_cast<float>(i) + 0.5F) * share), piece, angleOf(to - from)},
            {},
            {span * share / piece.x + 0.04F, 1}});
    }
}

void drawCoil(DrawList& list, Vec2 from, Vec2 to, float restLength) {
    constexpr Vec2 turn{0.2F, 0.32F};
    const int count = static_cast<int>(std::clamp(restLength / turn.x, 2.0F, 60.0F));
    const auto share = 1 / static_cast<float>(count);
    for (int i = 0; i < count; ++i) {
        list.add(Sprite{
            "machines/coil",
            {lerp(from, to, (static_cast<float>(i) + 0.5F) * share), turn, angleOf(to - from)},
            {},
            {length(to - from) * share / turn.x + 0.05F, 1}});
    }
}

Vec2 armTo(const RigidObject* body, Vec2 point) {
    if (body == nullptr) {
        return {};
    }
    std::optional<SurfacePoint> nearest;
    forEachShapeOf(body->bodyId(), [&](b2ShapeId shape) {
        const SurfacePoint surface = ShapeGeometry(shape).nearestTo(point);
        nearest = !nearest || surface.distance < nearest->distance ? surface : nearest;
    });
    return nearest && nearest->distance > 0 ? rotated(nearest->point - point, -body->obb().angle)
                                            : Vec2{};
}

} // namespace cogwick
