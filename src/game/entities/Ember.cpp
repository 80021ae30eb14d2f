#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"
#include "cogwick/game/Trigger.h"
#include "game/art/Decor.h"

namespace cogwick {
namespace {

constexpr Effect emberEffect{
    .sound = "ember",
    .bursts = {Burst{particles::glitter, 30, {8, 8}, {0, 2}}, Burst{particles::ring, 1}}};

class Ember : public Trigger {
public:
    Ember(PlatformerGameScene& scene, Vec2 position)
        : Trigger(scene, {position, {0.9F, 0.9F}}, scene.player().id(), [this] { collect(); }) {}

    std::string_view type() const override { return "Ember"; }
    bool boundsFollowRect() const override { return true; }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        const Vec2 center = pose.center + Vec2{0, 0.1F * std::sin(2 * age())};
        const float breath = 0.05F * std::sin(5 * age());
        drawGlow(list, center, 1.3F, Color::rgb(0xC79BFF).faded(0.55F));
        list.add(Sprite{"entities/ember", {center, {1, 1}}, {}, {1 - breath, 1 + breath}});
    }

private:
    void collect() {
        scene().remove(id());
        if (const std::optional<std::size_t> index = levelIndex()) {
            scene().progress().embers.insert(*index);
        }
        scene().playEffect(emberEffect, position());
    }
};

RenderableObject& createEmber(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Ember>(object.pair("position"));
}

} // namespace

const EntityType& emberType() {
    static const EntityType type{
        {.type = "Ember",
         .help =
             "A hidden prize. Once found it is saved, even if the level is left unfinished. A save "
             "knows each by its place among the level's embers, so add new ones last.",
         .fields = fields::table({{fields::position()}}),
         .role = EntityRole::Ember,
         .synonyms = "secret",
         .body = EntityBody::Fixed},
        createEmber,
        {.group = "Level", .anchor = EditorHints::Anchor::Center}};
    return type;
}

} // namespace cogwick
