#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "game/art/Blending.h"
#include "game/art/Look.h"
#include "game/art/Parallax.h"

#include <algorithm>

namespace cogwick {
namespace {

/// A picture of the level's own, with no body.
class Image : public RenderableObject, public AppliesOwnLook {
public:
    Image(PlatformerGameScene& scene, const LevelObject& object)
        : RenderableObject(scene.takeObjectId(), object.rect()),
          _look(Look::of(object, scene.level())), _parallax(object), _blend(blendOf(object)) {
        for (const std::string& axis : object.get<std::vector<std::string>>("repeat")) {
            (axis == "x" ? _repeatsInX : _repeatsInY) = true;
        }
        setLayer(layers::scenery);
    }

    std::string_view type() const override { return "Image"; }
    bool isStill() const override { return true; }

    RectF drawBounds() const override {
        return _parallax.moves() || _repeatsInX || _repeatsInY ? everywhere
                                                               : RenderableObject::drawBounds();
    }

    Vec2 parallaxShift(const RectF& view) const override { return _parallax.shiftIn(view); }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        if (_look.hidden) {
            return;
        }
        const Vec2 center = pose.center + _parallax.shiftIn(list);
        const RectF& view = list.view();
        const Copies columns = _repeatsInX
                                   ? copiesOver(view.min.x, view.max.x, center.x, pose.size.x)
                                   : Copies{center.x};
        const Copies rows = _repeatsInY ? copiesOver(view.min.y, view.max.y, center.y, pose.size.y)
                                        : Copies{center.y};
        for (int row = 0; row < rows.count; ++row) {
            for (int column = 0; column < columns.count; ++column) {
                const Vec2 steps{static_cast<float>(column), static_cast<float>(row)};
                const RotatedRectF copy{Vec2{columns.first, rows.first} + scaled(steps, pose.size),
                                        pose.size, pose.angle};
                Sprite image = _look.imageOn(copy, age());
                image.blend = _blend;
                list.add(image);
            }
        }
    }

private:
    struct Copies {
        float first;
        int count = 1;
    };

    static Copies copiesOver(float low, float high, float center, float size) {
        constexpr float mostCopies = 300;
        const float first = center + size * std::floor((low - center) / size);
        return {first, static_cast<int>(std::min((high - first) / size + 2, mostCopies))};
    }

    Look _look;
    Parallax _parallax;
    Blend _blend;
    bool _repeatsInX = false;
    bool _repeatsInY = false;
};

RenderableObject& createImage(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Image>(object);
}

} // namespace

const EntityType& imageType() {
    static const EntityType type{
        {.type = "Image",
         .help = "Shows its `image` or `tile`, and has no body.",
         .fields = fields::table({{fields::position(),
                                   fields::size({2, 2}),
                                   fields::angle(),
                                   fields::mount(),
                                   {.key = "repeat",
                                    .kind = FieldKind::Choices,
                                    .fallback = std::vector<std::string>(),
                                    .choices = {"x", "y"},
                                    .help = "Repeats without end along these."},
                                   fields::blend()},
                                  Parallax::fields()}),
         .role = EntityRole::Picture,
         .synonyms = "picture sprite background",
         .body = EntityBody::None},
        createImage,
        {.group = "Pictures", .picture = "editor/image", .isBackground = true}};
    return type;
}

} // namespace cogwick
