#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"
#include "core/PlainText.h"
#include "game/art/Decor.h"
#include "game/art/SignBoard.h"

#include <algorithm>
#include <sstream>

namespace cogwick {
namespace {

constexpr Vec2 postSize{0.6F, 1.3F};
constexpr float usualReach = 2.5F;   // m, from which the pages of one that always shows are turned
constexpr float fadeDistance = 0.5F; // m, over which a board appears as the hero comes near
constexpr Effect pageEffect{.sound = "menu_move"};

/// Splits it at its blank lines. There is always at least one page.
std::vector<std::string> pagesOf(const std::string& text) {
    std::vector<std::string> pages;
    bool startsAPage = true;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        if (trimmed(line).empty()) {
            startsAPage = true;
        } else if (std::exchange(startsAPage, false)) {
            pages.push_back(line);
        } else {
            pages.back() += '\n' + line;
        }
    }
    return pages.empty() ? std::vector<std::string>{""} : pages;
}

/// The post is its picture, and the board its caption.
class Sign : public RenderableObject {
public:
    Sign(PlatformerGameScene& scene, const LevelObject& object)
        : RenderableObject(scene.takeObjectId(), {object.pair("position"), postSize}),
          _scene(scene), _pages(object.flag("paged") ? pagesOf(object.text("text"))
                                                     : std::vector{object.text("text")}) {
        if (object.has("keys")) {
            _controls = object.get<std::vector<std::string>>("keys");
        }
        if (object.has("showWithin")) {
            _showWithin = object.number("showWithin");
        }
        setSprite("entities/signpost");
        setLayer(layers::machinery);
    }

    std::string_view type() const override { return "Sign"; }
    bool isStill() const override { return true; }
    RectF drawBounds() const override {
        return RenderableObject::drawBounds().united(
            RectF::around(rect().center, {}).grown(SignBoard::widestText));
    }

    void update(float dt) override {
        RenderableObject::update(dt);
        const Player& hero = _scene.player();
        if (_pages.size() > 1 && _scene.input().pressed.has(Action::Up) && !hero.isDead() &&
            isInReach(hero.position())) {
            _turnSteps.push_back(_scene.stepCount());
            _scene.playEffect(pageEffect, rect().center);
        }
    }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        RenderableObject::draw(list, pose);
        drawGlow(list, pose.center + Vec2{0.15F, 0.25F}, 0.9F,
                 lampLight.faded(0.35F + 0.08F * std::sin(5 * age())));
    }

    void drawCaption(DrawList& list, const CaptionContext& context) const override {
        constexpr float clearance = 1.55F; // m above the post's centre: over the player's head
        // Where nobody plays, as in the editor, it looks as it would to a hero beside it.
        const Vec2 reader = context.step ? context.focus : rect().center;
        const float presence = presenceFor(reader);
        if (presence <= 0) {
            return;
        }
        const SignBoard board(context, _pages, _controls, rect().center + Vec2{0, clearance});
        const RectF around = board.area().grown(0.5F);
        const RigidObject* load = _scene.player().load();
        const bool isInTheWay = around.contains(context.focus) ||
                                (load != nullptr && around.contains(load->position()));
        board.draw(list, pageAt(context.step.value_or(0)), isInReach(reader),
                   presence * (isInTheWay ? 0.35F : 1));
    }

    void describe(StateVisitor& visitor) const override {
        RenderableObject::describe(visitor);
        if (_pages.size() >
            1) { // Only then, so that recordings with plain signs keep their hashes.
            visitor.count("page", static_cast<std::int64_t>(pageAt(_scene.stepCount())) + 1);
        }
    }

private:
    bool isInReach(Vec2 hero) const {
        return length(hero - rect().center) < _showWithin.value_or(usualReach);
    }

    /// How much of the board shows, from 0 to 1.
    float presenceFor(Vec2 hero) const {
        return _showWithin
                   ? std::clamp((*_showWithin - length(hero - rect().center)) / fadeDistance, 0.0F,
                                1.0F)
                   : 1;
    }

    std::size_t pageAt(std::int64_t step) const {
        const auto turns = std::ranges::upper_bound(_turnSteps, step) - _turnSteps.begin();
        return static_cast<std::size_t>(turns) % _pages.size();
    }

    PlatformerGameScene& _scene;
    std::vector<std::string> _pages;
    std::vector<std::string> _controls; ///< Those whose keys it shows.
    std::optional<float> _showWithin;   ///< In m. Nothing if it always shows.
    /// When each page was turned. A rewind's pictures have no captions, so it asks about the past.
    std::vector<std::int64_t> _turnSteps;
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
         .help = "A post, 1.3 tall, with a board above it.",
         .fields = fields::table(
             {{fields::position(),
               {.key = "text",
                .kind = FieldKind::Text,
                .fallback = std::string("Hello"),
                .help = "What the board says."},
               fields::flag("paged", false,
                            "Makes each blank line in `text` start a new page. The player turns "
                            "them with up, from within `showWithin` or else 2.5 m."),
               {.key = "showWithin",
                .range = {1, 200},
                .help = "The board shows only while the player is this near, in m. By default it "
                        "always does."},
               keysField()}}),
         .synonyms = "text label signpost hint message",
         .body = EntityBody::None,
         .footDepth = [](const LevelObject&) { return postSize.y / 2; }},
        createSign,
        {.group = "Level"}};
    return type;
}

} // namespace cogwick
