#include "view/LevelPicture.h"

#include "game/art/Theme.h"
#include "platform/Picture.h"
#include "view/Backdrop.h"
#include "view/ColliderOverlay.h"
#include "view/GameView.h"

#include "cogwick/game/Player.h"
#include "view/Captions.h"
#include <algorithm>

namespace cogwick {
namespace {

constexpr float finest = 32; // pixels per metre

/// Paints the backdrop, and leaves the scene in `list` for more to be added.
void drawLevel(Renderer& renderer, DrawList& list, const PlatformerGameScene& scene,
               const RectF& world) {
    const float scale = renderer.size().x / world.size().x;
    renderer.beginFrame();
    // A tower's wall keeps its size. A landscape is stretched to the picture's height.
    list.begin(Theme::of(scene.level()).name == "tower"
                   ? RectF{{}, renderer.size() / std::max(scale, finest / 2)}
                   : screenView(renderer.size()));
    drawBackdrop(list, scene.level(), {}, 0);
    renderer.draw(list);
    list.begin(world, true);
    scene.draw(list, 1);
}

} // namespace

void drawTracks(DrawList& list, const Tracks& tracks, float pixel) {
    constexpr Color footColor = Color::rgb(0x7DFFD8);
    constexpr Color pathColor = Color::rgb(0xFFF3C4);
    constexpr Color deathColor = Color::rgb(0xFF4F6D);
    const float size = std::max(0.25F, 2 * pixel);
    const RectF seen = list.view().grown(1);
    for (const Vec2 place : tracks.stood) {
        if (seen.contains(place)) {
            list.add(
                Panel{RectF::around(place - Vec2{0, Player::size.y / 2 - size}, {2 * size, size}),
                      footColor});
        }
    }
    for (const Vec2 place : tracks.died) {
        // A fall ends below the level, so it is marked at the edge.
        const Vec2 mark{place.x, std::max(place.y, list.view().min.y + size)};
        for (const Vec2 arm : {Vec2{size, size}, Vec2{size, -size}}) {
            list.add(Line{mark - arm, mark + arm, std::max(size / 2, 2 * pixel), deathColor});
        }
    }
    for (std::size_t i = 1; i < tracks.path.size(); ++i) {
        list.add(Line{tracks.path[i - 1], tracks.path[i], 2 * pixel, pathColor});
    }
}

std::string pictureOfLevel(const PlatformerGameScene& scene, const DataFolders& data,
                           const KeyLabels& keyLabels, bool colliders, const Tracks& tracks) {
    constexpr float longestSide = 4096; // pixels
    constexpr float shortestSide = 64;
    const RectF& bounds = scene.level().bounds;
    const float scale = std::min(finest, longestSide / std::max(bounds.size().x, bounds.size().y));
    const auto side = [&](float metres) {
        return static_cast<int>(std::max(metres * scale, shortestSide));
    };
    Picture picture(data, {side(bounds.size().x), side(bounds.size().y)});
    Renderer& renderer = picture.renderer();
    const RectF world = RectF::around(bounds.center(), renderer.size() / scale);
    DrawList list;
    drawLevel(renderer, list, scene, world);
    drawCaptions(list, scene, renderer, keyLabels, world.max * 2);
    if (colliders) {
        drawOverlay(list, scene, {.shown = true}, {});
    }
    drawTracks(list, tracks, 1 / scale);
    renderer.draw(list);
    return picture.png();
}

ImageFile glimpseOfLevel(const PlatformerGameScene& scene, const DataFolders& data,
                         PixelSize size) {
    constexpr float width = 26; // m
    constexpr Vec2 lookAhead{8, 2.2F};
    Picture picture(data, size);
    const Vec2 start = scene.player().position();
    const float way = start.x <= scene.level().bounds.center().x ? 1 : -1;
    DrawList list;
    drawLevel(picture.renderer(), list, scene,
              RectF::around(start + scaled(lookAhead, {way, 1}),
                            toVec2(size) * (width / toVec2(size).x)));
    picture.renderer().draw(list);
    const auto bytes = std::make_shared<const std::string>(picture.png());
    return {.path = "glimpse.png", .identity = std::hash<std::string>()(*bytes), .bytes = bytes};
}

} // namespace cogwick
