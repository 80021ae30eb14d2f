#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"
#include "cogwick/game/Trigger.h"
#include "cogwick/game/Wiring.h"
#include "game/art/Decor.h"
#include "game/art/KeycapArt.h"
#include "game/player/Reach.h"

namespace cogwick {
namespace {

constexpr Vec2 leverSize{1.4F, 1.3F};
constexpr float leverSwing = 0.6F; // radians either way
constexpr Effect leverEffect{.sound = "lever", .bursts = {Burst{particles::ring, 1}}};

class Lever : public Trigger, public WireSource, public Handle {
public:
    Lever(PlatformerGameScene& scene, const LevelObject& object)
        : Trigger(scene, {object.pair("position"), leverSize, object.rect().angle},
                  scene.player().id(), [] {}),
          _startsThrown(object.flag("thrown")), _isThrown(_startsThrown) {
        setLayer(layers::ground + 1);
    }

    std::string_view type() const override { return "Lever"; }
    bool boundsFollowRect() const override { return true; }

    void work() override {
        _isThrown = !_isThrown;
        _thrownAt = age();
        scene().playEffect(leverEffect, position(), GameEvent::Kind::Switched);
    }

    bool sense(float /*dt*/) override { return _isThrown; }

    std::int64_t memory() const override { return _isThrown != _startsThrown ? 1 : 0; }
    void recall(std::int64_t memory) override { _isThrown = _startsThrown != (memory != 0); }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        const float since = age() - _thrownAt;
        const float tilt = (_isThrown ? -leverSwing : leverSwing) *
                           (1 - 2 * std::exp(-16 * since) * std::cos(18 * since));
        const RotatedRectF arm{pose.toWorld({0, 0.1F - leverSize.y / 2}), {}, pose.angle + tilt};
        if (_isThrown) {
            drawGlow(list, arm.toWorld({0, 0.9F}), 0.9F, Color::rgb(0x7DFFD8).faded(0.6F));
        }
        list.add(attached("machines/lever_arm", arm, {0, 0.5F}, {0.26F, 1.1F}));
        list.add(standing("machines/lever_base", pose, {0.9F, 0.4F}));
    }

    void drawCaption(DrawList& list, const CaptionContext& context) const override {
        constexpr float keyHeight = 0.6F; // m
        if (occupied()) {
            const std::string key = context.keyLabels("grab");
            drawKeycap(list,
                       RectF::around(position() + Vec2{0, 1.7F},
                                     keycapSize(context.measure, key, keyHeight)),
                       key, 1);
        }
    }

    void describe(StateVisitor& visitor) const override {
        Trigger::describe(visitor);
        visitor.flag("thrown", _isThrown);
    }

private:
    bool _startsThrown;
    bool _isThrown;
    float _thrownAt = -10;
};

RenderableObject& createLever(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Lever>(object);
}

} // namespace

const EntityType& leverType() {
    static const EntityType type{
        {.type = "Lever",
         .help = "1.3 tall. The player throws it either way with grab, and it is on while thrown.",
         .fields = fields::table({{fields::position(), fields::angle(), fields::mount(),
                                   fields::flag("thrown", false, "Starts on.")},
                                  fields::wires()}),
         .synonyms = "handle crank",
         .body = EntityBody::Fixed,
         .footDepth = [](const LevelObject&) { return leverSize.y / 2; }},
        createLever,
        {.group = "Wires"}};
    return type;
}

} // namespace cogwick
