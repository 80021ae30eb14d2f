#include "cogwick/game/CommonFields.h"
#include "cogwick/game/KinematicObject.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "game/art/Decor.h"
#include "game/queries/Nearby.h"
#include "game/wiring/Circuit.h"

#include <algorithm>

namespace cogwick {
namespace {

Vec2 travelOf(const LevelObject& door) {
    return door.has("travel") ? door.pair("travel")
                              : rotated({0, door.rect().size.y}, door.rect().angle);
}

class Door : public KinematicObject, public WireTarget, public PredatesWires {
public:
    Door(PlatformerGameScene& scene, const LevelObject& object)
        : KinematicObject(scene, fields::rigidDef(object, CollisionCategory::Kinematic)),
          _shut(position()), _travel(travelOf(object)), _speed(object.number("speed")) {
        addBox({{}, obb().size});
    }

    std::string_view type() const override { return "Door"; }
    bool boundsFollowRect() const override { return true; }

    std::string flaw(bool isTargeted) const override {
        return isTargeted ? "" : "has nothing to open it; name it as the target of a Switch";
    }

    void update(float dt) override {
        KinematicObject::update(dt);
        const bool opening = std::ranges::any_of(inputs(), &WireInput::isOn);
        const Vec2 remaining = (opening ? _shut + _travel : _shut) - position();
        const Vec2 direction = normalized(remaining);
        // A kinematic body is unstoppable, and would press a crate through the floor.
        const auto isInTheWay = [&](const Manifold& manifold) {
            return dot(manifold.normal, direction) > 0.7F && manifold.normal.y < 0.5F;
        };
        const bool blocked = !opening && std::ranges::any_of(manifoldsOf(*this), isInTheWay);
        const Vec2 before = velocity();
        setVelocity(blocked ? Vec2{} : direction * std::min(length(remaining) / dt, _speed));
        if (length(velocity()) > _speed / 2 && dot(before, direction) < _speed / 4) {
            scene().gameEvents().post({.kind = GameEvent::Kind::DoorMoved,
                                       .position = position(),
                                       .velocity = velocity(),
                                       .effect = {.sound = "door"}});
        }
    }

    void disturbed(Disturbance kind, Vec2 amount) override {
        if (kind == Disturbance::Teleport) {
            _shut += amount;
        }
    }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        drawTiled(list, "entities/door", pose, {1, 1});
    }

    void describe(StateVisitor& visitor) const override {
        KinematicObject::describe(visitor);
        visitor.flag("asked to open", std::ranges::any_of(inputs(), [](const WireInput& input) {
                         return input.isLate && input.isOn;
                     }));
    }

private:
    Vec2 _shut;
    Vec2 _travel;
    float _speed;
};

RenderableObject& createDoor(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Door>(object);
}

} // namespace

const EntityType& doorType() {
    static const EntityType type{
        {.type = "Door",
         .help = "Slides open while a wire to it is on. It won't shut on what is in its "
                 "way.",
         .fields = fields::table(
             {{fields::position(),
               fields::size({1, 3}),
               fields::angle(),
               {.key = "travel",
                .kind = FieldKind::Vector,
                .range = {-200, 200},
                .help = "From shut to open. By default along its own height.",
                .frame = FieldFrame::World,
                .usual = [](const LevelObject& door) -> FieldValue { return travelOf(door); }},
               fields::number("speed", 5, {0.1, 50}, "In m/s.")},
              fields::solid(Substance::Metal)}),
         .synonyms = "gate",
         .body = EntityBody::Fixed,
         .takesWires = fields::always},
        createDoor,
        {.group = "Machines"}};
    return type;
}

} // namespace cogwick
