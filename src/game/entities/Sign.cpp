#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "game/art/Decor.h"

namespace cogwick {
namespace {

/// Only the post. The simulation knows no keys, so ui/Signboards draws the board.
class Sign : public RenderableObject {
public:
    Sign(PlatformerGameScene& scene, Vec2 position)
        : RenderableObject(scene.takeObjectId(), {position, {0.6F, 1.3F}}) {
        setSprite("entities/signpost");
        setLayer(layers::machinery);
    }

    std::string_view type() const override { return "Sign"; }
    bool isStill() const override { return true; }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        RenderableObject::draw(list, pose);
        drawGlow(list, pose.center + Vec2{0.15F, 0.25F}, 0.9F,
                 lampLight.faded(0.35F + 0.08F * std::sin(5 * age())));
    }
};

RenderableObject& createSign(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Sign>(object.pair("position"));
}

FieldSpec keysField() {
    FieldSpec keys{.key = "keys",
                   .kind = FieldKind::Choices,
                   .choices = {actionNames.begin(), actionNames.end()},
                   .help = "Shows the key or button that the player has bound to each."};
    keys.choices.emplace_back("rewind");
    return keys;
}

} // namespace

const EntityType& signType() {
    static const EntityType type{{"Sign",
                                  "A post, 1.3 tall, with a board above it that always shows.",
                                  fields::table({{fields::position(),
                                                  {.key = "text",
                                                   .kind = FieldKind::Text,
                                                   .fallback = std::string("Hello"),
                                                   .help = "What the board says."},
                                                  keysField()}})},
                                 createSign};
    return type;
}

} // namespace cogwick
