#include <cogwick/game/CommonFields.h>
#include <cogwick/game/PlatformerGameScene.h>
#include <cogwick/game/Player.h>

using namespace cogwick;

namespace {

constexpr ParticleLook droplet{.sprite = "bubble", .size = 0.3F, .gravity = 14};
constexpr Effect pop{.sound = "pop", .bursts = {Burst{droplet, 12, {6, 6}}}};

/// Throws the player up and bursts. A new one grows in its place.
class Bubble : public RigidObject {
public:
    Bubble(PlatformerGameScene& scene, const RigidDef& def, float lift)
        : RigidObject(scene, def, b2_staticBody), _lift(lift) {
        addCircle(def.rect.size.x / 2);
    }

    std::string_view type() const override { return "Bubble"; }

    void collision(const Collision& contact) override {
        constexpr float regrowthTime = 1.5F; // s
        Player& player = scene().player();
        if (contact.begin && _isWhole && &contact.other == &player) {
            player.bounce({player.velocity().x, _lift});
            scene().playEffect(pop, position());
            _isWhole = false;
            scheduler().after(regrowthTime, [this] { _isWhole = true; });
        }
    }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        const float wobble = 0.05F * std::sin(4 * age());
        const float scale = _isWhole ? 1 : 0.25F;
        list.add(Sprite{
            .name = "bubble", .rect = pose, .stretch = Vec2{1 + wobble, 1 - wobble} * scale});
    }

    void describe(StateVisitor& visitor) const override {
        RigidObject::describe(visitor);
        visitor.flag("whole", _isWhole);
    }

private:
    float _lift;
    bool _isWhole = true;
};

RenderableObject& createBubble(PlatformerGameScene& scene, const LevelObject& object) {
    RigidDef def = fields::rigidDef(object, CollisionCategory::Trigger);
    def.sensor = true;
    return scene.add<Bubble>(def, object.number("lift"));
}

} // namespace

const EntityType& bubbleType() {
    static const EntityType type{
        .schema = {.type = "Bubble",
                   .help = "Throws the player up and bursts, and then grows again.",
                   .fields = fields::table({{fields::position(), fields::radius(0.8, "In m."),
                                             fields::number("lift", 20, {0, 60}, "In m/s.")}})},
        .create = createBubble,
        .editor = {.group = "Things", .anchor = EditorHints::Anchor::Center}};
    return type;
}
