#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"
#include "game/art/Decor.h"
#include "game/art/KeycapArt.h"
#include "game/art/PanelStyle.h"
#include <algorithm>

namespace cogwick {
namespace {

constexpr float widestText = 6; // m

/// The post is its picture, and the board its caption.
class Sign : public RenderableObject {
public:
    Sign(PlatformerGameScene& scene, const LevelObject& object)
        : RenderableObject(scene.takeObjectId(), {object.pair("position"), {0.6F, 1.3F}}),
          _scene(scene), _text(object.text("text")) {
        if (object.has("keys")) {
            _controls = object.get<std::vector<std::string>>("keys");
        }
        setSprite("entities/signpost");
        setLayer(layers::machinery);
    }

    std::string_view type() const override { return "Sign"; }
    bool isStill() const override { return true; }
    RectF drawBounds() const override {
        return RenderableObject::drawBounds().united(
            RectF::around(rect().center, {}).grown(widestText));
    }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        RenderableObject::draw(list, pose);
        drawGlow(list, pose.center + Vec2{0.15F, 0.25F}, 0.9F,
                 lampLight.faded(0.35F + 0.08F * std::sin(5 * age())));
    }

    void drawCaption(DrawList& list, const CaptionContext& context) const override {
        constexpr float keyHeight = 0.66F; // m
        constexpr float gap = 0.14F;       // m
        constexpr float clearance = 1.55F; // m above the post's centre: over the player's head
        const auto widthOf = [&](const std::string& control) {
            return keycapSize(context.measure, context.keyLabels(control), keyHeight).x;
        };
        float keysWidth = -gap;
        for (const std::string& control : _controls) {
            keysWidth += gap + widthOf(control);
        }
        Text text{{}, {}, 0.42F, style::ink, Text::Align::Center, widestText, _text};
        const Vec2 textSize = context.measure(text);
        const Vec2 size{std::max(textSize.x, keysWidth) + 4 * gap,
                        textSize.y + 2 * gap + (_controls.empty() ? 0 : keyHeight + gap)};
        const Vec2 foot = rect().center + Vec2{0, clearance};
        const RectF board = RectF::around(foot + Vec2{0, size.y / 2}, size);
        const RigidObject* load = _scene.player().load();
        const bool isInTheWay = board.grown(0.5F).contains(context.focus) ||
                                (load != nullptr && board.grown(0.5F).contains(load->position()));
        const float opacity = isInTheWay ? 0.35F : 1;

        list.add(Panel{board, style::panel.faded(opacity), style::cornerRadius});
        list.add(Triangle{{foot - Vec2{0.2F, 0}, foot + Vec2{0.2F, 0}, foot - Vec2{0, 0.3F}},
                          style::panel.faded(opacity)});
        text.anchor = {foot.x, board.max.y - gap - textSize.y / 2};
        text.color = text.color.faded(opacity);
        list.add(text);
        Vec2 corner = foot + Vec2{-keysWidth / 2, 1.5F * gap};
        for (const std::string& control : _controls) {
            drawKeycap(list, {corner, corner + Vec2{widthOf(control), keyHeight}},
                       context.keyLabels(control), opacity);
            corner.x += widthOf(control) + gap;
        }
    }

private:
    const PlatformerGameScene& _scene;
    std::string _text;
    std::vector<std::string> _controls; ///< Those whose keys it shows.
};

RenderableObject& createSign(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Sign>(object);
}

FieldSpec keysField() {
    FieldSpec keys{.key = "keys",
                   .kind = FieldKind::Choices,
                   .choices = {actionNames.begin(), actionNames.end()},
                   .help = "Shows the key or button that the player has bound to each."};
    keys.choices.insert(keys.choices.end(), {"rewind", "colliders", "inspector"});
    return keys;
}

} // namespace

const EntityType& signType() {
    static const EntityType type{
        {.type = "Sign",
         .help = "A post, 1.3 tall, with a board above it that always shows.",
         .fields = fields::table({{fields::position(),
                                   {.key = "text",
                                    .kind = FieldKind::Text,
                                    .fallback = std::string("Hello"),
                                    .help = "What the board says."},
                                   keysField()}}),
         .synonyms = "text label signpost hint message",
         .body = EntityBody::None},
        createSign,
        {.group = "Level"}};
    return type;
}

} // namespace cogwick
