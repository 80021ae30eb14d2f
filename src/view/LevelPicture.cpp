#include "view/LevelPicture.h"

#include "game/art/Theme.h"
#include "platform/Picture.h"
#include "view/Backdrop.h"
#include "view/ColliderOverlay.h"
#include "view/GameView.h"

#include "view/Captions.h"
#include <algorithm>

namespace cogwick {

std::string pictureOfLevel(const PlatformerGameScene& scene, const DataFolders& data,
                           const KeyLabels& keyLabels, bool colliders, std::span<const Vec2> path) {
    constexpr float finest = 32;        // pixels per metre
    constexpr float longestSide = 4096; // pixels
    constexpr float shortestSide = 64;
    const RectF& bounds = scene.level().bounds;
    const float scale = std::min(finest, longestSide / std::max(bounds.size().x, bounds.size().y));
    const auto side = [&](float metres) {
        return static_cast<int>(std::max(metres * scale, shortestSide));
    };
    Picture picture(data, {side(bounds.size().x), side(bounds.size().y)});
    Renderer& renderer = picture.renderer();
    const Theme& theme = Theme::of(scene.level());
    const RectF world = RectF::around(bounds.center(), renderer.size() / scale);
    DrawList list;
    renderer.beginFrame();

    // A tower's wall keeps its size. A landscape is stretched to the picture's height.
    list.begin(theme.name == "tower" ? RectF{{}, renderer.size() / std::max(scale, finest / 2)}
                                     : screenView(renderer.size()));
    drawBackdrop(list, scene.level(), {}, 0);
    renderer.draw(list);

    list.begin(world, true);
    scene.draw(list, 1);
    drawCaptions(list, scene, renderer, keyLabels, world.max * 2);
    if (colliders) {
        drawOverlay(list, scene, {.shown = true}, {});
    }
    for (std::size_t i = 1; i < path.size(); ++i) {
        list.add(Line{path[i - 1], path[i], 2 / scale, Color::rgb(0x7DFFD8)});
    }
    renderer.draw(list);
    return picture.png();
}

} // namespace cogwick
