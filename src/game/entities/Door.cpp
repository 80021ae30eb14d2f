#include "game/entities/Door.h"

#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "game/art/Decor.h"
#include "game/queries/Nearby.h"

#include <algorithm>
#include <utility>

namespace cogwick {
namespace {

RenderableObject& createDoor(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Door>(object);
}

} // namespace

const EntityType& doorType() {
    static const EntityType type{
        {.type = "Door",
         .help =
             "Slides open while a Switch that names it is pressed. It won't shut on what is in its "
             "way.",
         .fields = fields::table({{fields::position(),
                                   fields::size({1, 3}),
                                   fields::angle(),
                                   {.key = "travel",
                                    .kind = FieldKind::Vector,
                                    .range = {-200, 200},
                                    .help = "From shut to open. By default along its own height."},
                                   fields::number("speed", 5, {0.1, 50}, "In m/s.")},
                                  fields::solid(Substance::Metal)}),
         .synonyms = "gate"},
        createDoor,
        {.group = "Machines"}};
    return type;
}

Door::Door(PlatformerGameScene& scene, const LevelObject& object)
    : KinematicObject(scene, fields::rigidDef(object, CollisionCategory::Kinematic)),
      _shut(position()), _travel(object.has("travel") ? object.pair("travel")
                                                      : rotated({0, obb().size.y}, obb().angle)),
      _speed(object.number("speed")) {
    addBox({{}, obb().size});
}

std::string Door::flaw(bool isTargeted) const {
    return isTargeted ? "" : "has nothing to open it; name it as the target of a Switch";
}

void Door::update(float dt) {
    KinematicObject::update(dt);
    const bool opening = std::exchange(_asked, false);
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

void Door::disturbed(Disturbance kind, Vec2 amount) {
    if (kind == Disturbance::Teleport) {
        _shut += amount;
    }
}

void Door::draw(DrawList& list, const RotatedRectF& pose) const {
    drawTiled(list, "entities/door", pose, {1, 1});
}

void Door::describe(StateVisitor& visitor) const {
    KinematicObject::describe(visitor);
    visitor.flag("asked to open", _asked);
}

} // namespace cogwick
