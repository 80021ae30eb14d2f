#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"
#include "game/art/Decor.h"
#include "game/joints/Linkage.h"
#include "game/queries/Nearby.h"
#include "game/wiring/Circuit.h"

#include <algorithm>

namespace cogwick {
namespace {

constexpr Vec2 switchSize{1.6F, 0.3F};

constexpr Effect switchEffect{.sound = "switch", .bursts = {Burst{particles::ring, 1}}};

/// A pair of scales. It is a sensor, so that a crate slides onto it with no step to catch on.
class Switch : public RigidObject, public WireSource, public PredatesWires {
public:
    Switch(PlatformerGameScene& scene, const LevelObject& object)
        : RigidObject(scene,
                      {.rect = {object.pair("position"), switchSize},
                       .filter = {CollisionCategory::Trigger},
                       .sensor = true},
                      b2_staticBody),
          _mount(object.has("mount") ? object.text("mount") : ""), _weight(object.number("weight")),
          _latches(object.flag("latch")) {
        addBox({{}, switchSize});
        setLayer(layers::ground + 1);
    }

    std::string_view type() const override { return "Switch"; }
    bool boundsFollowRect() const override { return true; }

    void collision(const Collision& contact) override {
        if (contact.begin) {
            _visitors.push_back(contact.other.id());
        } else {
            _visitors.erase(std::ranges::find(_visitors, contact.other.id()));
        }
    }

    bool sense(float /*dt*/) override {
        constexpr float rounding = 0.999F;

        const bool pressed = (_latches && _pressed) || load() >= _weight * rounding;
        if (pressed && !_pressed) {
            scene().playEffect(switchEffect, position(), GameEvent::Kind::Switched);
        }
        _pressed = pressed;
        return _pressed;
    }

    std::int64_t memory() const override { return _latches && _pressed ? 1 : 0; }
    void recall(std::int64_t memory) override { _pressed = memory != 0; }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        list.add(
            attached("entities/switch_plate", pose, {0, _pressed ? -0.12F : 0.05F}, {1.4F, 0.2F}));
        list.add(attached("entities/switch_base", pose, {0, -0.15F}, {1.6F, 0.2F}));
        if (_pressed) {
            drawGlow(list, pose.center, 1.5F, Color::rgb(0x7DFFD8).faded(0.5F));
        }
    }

    void describe(StateVisitor& visitor) const override {
        RigidObject::describe(visitor);
        visitor.flag("pressed", _pressed);
    }

private:
    /// The mass of what is on the plate, and of all that is stacked on that or joined to it.
    float load() const {
        SmallVector<const RigidObject*> stack;
        const auto include = [&](RigidObject* object) {
            const bool isItsMachine =
                !_mount.empty() && (object->def().tethered || object->name() == _mount);
            if (object->isDynamic() && !isItsMachine && std::ranges::count(stack, object) == 0) {
                for (const RigidObject* part : scene().linkage().looseWholeOf(*object)) {
                    stack.push_back(part);
                }
            }
        };
        for (const ObjectId visitor : _visitors) {
            include(scene().find<RigidObject>(visitor));
        }
        float total = 0;
        // It grows as we go.
        for (std::size_t next = 0; next < stack.size() && total < _weight; ++next) {
            total += stack[next]->mass();
            if (stack[next] == &scene().player() && scene().player().load() != nullptr) {
                include(scene().player().load());
            }
            for (const Manifold& manifold : manifoldsOf(*stack[next])) {
                if (manifold.normal.y > 0.5F) {
                    include(manifold.other);
                }
            }
        }
        return total;
    }

    std::string _mount;
    float _weight;
    bool _latches;
    bool _pressed = false;
    std::vector<ObjectId> _visitors;
};

fields::Rows requiredWires() {
    fields::Rows rows = fields::wires();
    rows.front().required = true;
    return rows;
}

RenderableObject& createSwitch(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Switch>(object);
}

} // namespace

const EntityType& switchType() {
    static const EntityType type{
        {.type = "Switch",
         .help = "A plate, 1.6 by 0.3, to lay on the ground. It is on while there is enough weight "
                 "on it.",
         .fields = fields::table(
             {{fields::position(), fields::mount(),
               fields::number(
                   "weight", 0.5, {0.01, 100'000},
                   "The kg that press it, stacks included. The player has 1.7, a default Box 1."),
               fields::flag("latch", false, "Stays down once pressed.")},
              requiredWires()}),
         .synonyms = "button plate pressureplate",
         .body = EntityBody::Fixed,
         .footDepth = [](const LevelObject&) { return switchSize.y / 2; }},
        createSwitch,
        {.group = "Wires"}};
    return type;
}

} // namespace cogwick
