#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "game/art/SharedPainting.h"
#include "game/art/Textures.h"
#include "game/art/Theme.h"

#include <fmt/format.h>

namespace cogwick {
namespace {

Painting paintWall(const Region& region, const RectF& bounds, std::string_view style, Color color) {
    const Color shade = color.times(Color::rgb(0xB4B0C0));
    Painting painting{bounds, {{color, region}}};
    painting.coats.push_back(
        {shade.faded(style == "rock" ? 0.6F : 0.25F), textures::stones(region, bounds, {4, 2.6F})});
    const Vec2 course = style == "bricks"   ? Vec2{1.6F, 0.8F}
                        : style == "planks" ? Vec2{0.8F, 7}
                                            : Vec2{2.5F, 2.5F};
    painting.coats.push_back(
        style == "rock"
            ? Painting::Coat{Color{}.faded(0.05F), textures::stones(region, bounds, {1.8F, 1.2F})}
            : Painting::Coat{shade, textures::joints(region, bounds, course)});
    painting.coats.push_back({shade, difference(region, inflated(region, -0.2F))});
    return painting;
}

/// Hides the sky behind a cave or a room.
class BackWall : public RenderableObject {
public:
    BackWall(PlatformerGameScene& scene, const LevelObject& object)
        : RenderableObject(scene.takeObjectId(),
                           {object.extent().center(), object.extent().size()}),
          _level(scene.level()), _outline(object.points("points")), _style(object.text("style")) {
        setLayer(layers::scenery - 5);
    }

    std::string_view type() const override { return "BackWall"; }
    bool isStill() const override { return true; }

    void draw(DrawList& list, const RotatedRectF& /*pose*/) const override {
        if (!_painting) {
            const Theme& theme = Theme::of(_level);
            _painting = sharedPainting(_level, {}, {_outline},
                                       fmt::format("{} {}", theme.name, _style), [&] {
                                           return paintWall(regionInside(_outline), rect().bounds(),
                                                            _style, theme.backWall);
                                       });
        }
        list.add(Mural{_painting});
    }

private:
    const Level& _level;
    Polygon _outline;
    std::string _style;
    mutable std::shared_ptr<const Painting> _painting; ///< A run with no picture never pays for it.
};

std::optional<FieldFault> checkBackWall(const LevelObject& object) {
    constexpr std::size_t mostPoints = 500;
    if (const std::size_t count = object.points("points").size(); count < 3 || count > mostPoints) {
        return FieldFault{"points",
                          fmt::format("needs from 3 to {} points, found {}", mostPoints, count)};
    }
    return std::nullopt;
}

RenderableObject& createBackWall(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<BackWall>(object);
}

} // namespace

const EntityType& backWallType() {
    static const EntityType type{
        {.type = "BackWall",
         .help = "The far wall of a cave or a room, in the theme's colour. It has no body, and "
                 "hides the "
                 "backdrop and the weather. Let its edges run into the ground.",
         .fields = fields::table(
             {{{.key = "points",
                .kind = FieldKind::Points,
                .required = true,
                .help = "Its corners in the level."},
               fields::choice("style", {"rock", "bricks", "planks", "plates"}, "Its texture.")}}),
         .check = checkBackWall,
         .role = EntityRole::Picture,
         .synonyms = "interior cave room",
         .body = EntityBody::None},
        createBackWall,
        {.group = "Pictures",
         .picture = "editor/back_wall",
         .tool = EditorHints::Tool::DrawGround,
         .isBackground = true}};
    return type;
}

} // namespace cogwick
