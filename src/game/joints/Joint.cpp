#include "game/joints/Joint.h"

#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/game/Player.h"

#include <utility>

namespace cogwick {
namespace {

constexpr Effect snapEffect{
    .sound = "snap",
    .bursts = {Burst{particles::scrap, 6, {5, 4}, {0, 3}}, Burst{particles::ember, 6, {5, 5}}},
    .shake = 0.2F};
constexpr Effect motorEffect{.sound = "motor"};
constexpr Effect creakEffect{.sound = "creak"};

// Joints that contradict each other make the solver diverge, and in a few steps it reaches NaN. So
// none is unbreakable.
constexpr float greatestLoad = 1e9F;   // N
constexpr float greatestStrain = 0.5F; // m

RotatedRectF firstRect(const LevelObject& object) {
    return object.has("from") && object.has("to")
               ? rectBetween(object.pair("from"), object.pair("to"), 0.3F)
               : RotatedRectF{object.extent().center(), {0.5F, 0.5F}};
}

} // namespace

RotatedRectF rectBetween(Vec2 from, Vec2 to, float thickness) {
    return {lerp(from, to, 0.5F), {length(to - from), thickness}, angleOf(to - from)};
}

std::vector<const Joint*> jointsOf(const PlatformerGameScene& scene, const Object& object) {
    std::vector<const Joint*> found;
    if (const auto* itself = dynamic_cast<const Joint*>(&object)) {
        found.push_back(itself);
    } else if (scene.linkage().isJoined(object)) {
        for (const auto& each : scene.objects()) {
            const auto* joint = dynamic_cast<const Joint*>(each.get());
            const Link* link = joint != nullptr ? joint->link() : nullptr;
            if (link != nullptr && (link->ends().base == &object || link->ends().part == &object)) {
                found.push_back(joint);
            }
        }
    }
    return found;
}

Joint::Joint(PlatformerGameScene& scene, const LevelObject& object)
    : RenderableObject(scene.takeObjectId(), firstRect(object)), _scene(scene), _fields(object),
      _motor(Motor::isIn(object) ? std::optional(Motor(object)) : std::nullopt),
      _breakForce(object.has("breakForce") ? object.number("breakForce") : greatestLoad) {
    setLayer(layers::props + 1);
}

Joint::~Joint() {
    _scene.linkage().remove(_link);
}

const Link* Joint::link() const {
    return _scene.linkage().find(_link);
}

Vec2 Joint::placeOf(std::string_view key, const RigidObject* end) const {
    return _fields.has(key) ? _fields.pair(key) : end != nullptr ? end->position() : Vec2{};
}

RigidObject* Joint::findPart() const {
    return _scene.find<RigidObject>(_fields.text("a"));
}

void Joint::levelBuilt() {
    _isBuilt = true;
    const JointEnds ends{isOnWorld() ? nullptr : _scene.find<RigidObject>(_fields.text("b")),
                         findPart()};
    const RigidObject* player = &_scene.player();
    const bool holdsAbsentPlayer =
        _scene.progress().checkpoint && (ends.base == player || ends.part == player);
    // An end may be a coin that was taken in an earlier life.
    if (ends.part == nullptr || (ends.base == nullptr && !isOnWorld()) || ends.part == ends.base ||
        holdsAbsentPlayer) {
        _scene.remove(id());
        return;
    }
    JointDef def = define(ends);
    std::visit([&](auto& any) { any.collideConnected = _fields.flag("collide"); }, def);
    _link = _scene.linkage().add(ends, def);
    _scene.linkage().find(_link)->setReleased(freezed());
    jumpTo(rectFor(*link()));
    powerChanged();
}

// At once, so that a wired motor never turns for its first step.
void Joint::powerChanged() {
    if (Link* link = _scene.linkage().find(_link); link != nullptr && _motor) {
        runMotor(*link, _motor->settingFor(drive()), 0);
    }
}

std::optional<float> Joint::breakForce() const {
    return _fields.has("breakForce") ? std::optional(_breakForce) : std::nullopt;
}

std::vector<std::pair<const FieldSpec*, float>> Joint::motorFields() const {
    std::vector<std::pair<const FieldSpec*, float>> found;
    for (const std::string_view key : {"motorSpeed", "motorTorque", "motorForce"}) {
        if (const FieldSpec* field = _fields.spec(key); field != nullptr && _motor) {
            found.emplace_back(field, _fields.has(key) ? _fields.number(key) : 0);
        }
    }
    return found;
}

void Joint::setMotorField(std::string_view key, float value) {
    for (const auto& [field, now] : motorFields()) {
        if (field->key == key && !refusal(*field, double{value})) {
            _fields.set(key, double{value});
            _motor.emplace(_fields);
            powerChanged();
        }
    }
}

void Joint::setFreezed(bool freezed) {
    RenderableObject::setFreezed(freezed);
    if (Link* link = _scene.linkage().find(_link); link != nullptr && freezed) {
        link->setReleased(true);
    }
}

std::string Joint::flaw(bool /*isTargeted*/) const {
    if (_fields.spec("from") == nullptr) {
        const Vec2 limits = _fields.has("limits") ? _fields.pair("limits") : Vec2{};
        return limits.x > 0 || limits.y < 0
                   ? "starts outside its limits, which count from where it starts"
                   : "";
    }
    const Link* held = link();
    const RectF part = held != nullptr ? held->ends().part->obb().bounds() : RectF{};
    return held != nullptr && part.contains(held->baseAnchor()) &&
                   !part.contains(held->partAnchor())
               ? R"(has its ends the wrong way round: "from" is the one on "a")"
               : "";
}

void Joint::update(float dt) {
    constexpr float catchingGap = 0.3F; // m
    constexpr float whirrLength = 0.4F; // s
    RenderableObject::update(dt);
    if (!_isBuilt) { // It was made in play.
        return levelBuilt();
    }
    Link* link = _scene.linkage().find(_link);
    if (link == nullptr) {
        return snap();
    }
    if (link->isReleased() && link->strain() < catchingGap) {
        link->setReleased(false);
    }
    setRect(rectFor(*link));
    _load = link->isHooked() ? measureLoad(*link, dt) : 0;
    if (_load > _breakForce || (link->isHooked() && link->strain() > greatestStrain)) {
        return snap();
    }
    link->approachLength(dt);
    if (_motor && link->isHooked()) {
        const Motor::Setting setting = _motor->settingFor(drive());
        if (setting.speed != 0) {
            keepAwake(*link, true); // On every tick, since another motor may share the bodies.
        }
        if (runMotor(*link, setting, dt)) {
            sound(motorEffect, whirrLength);
        }
    }
}

bool Joint::runMotor(Link& link, Motor::Setting setting, float /*dt*/) {
    constexpr float labouring = 0.2F; // of its full speed
    if (std::exchange(_setting, setting) != setting) {
        link.setMotor(setting.speed, setting.effort);
        keepAwake(link, setting.speed != 0);
    }
    return setting.speed != 0 && link.speed() / setting.speed > labouring;
}

// Box2D takes what a slow motor turns for resting, and would put it to sleep.
void Joint::keepAwake(const Link& link, bool awake) {
    for (const RigidObject* end : {link.ends().base, link.ends().part}) {
        if (end != nullptr && end->isDynamic()) {
            b2Body_EnableSleep(end->bodyId(), end->def().canSleep && !awake);
        }
    }
}

void Joint::snap() {
    if (const Link* held = link()) {
        keepAwake(*held, false);
    }
    _scene.linkage().remove(_link);
    if (_scene.remove(id())) {
        _scene.playEffect(snapEffect, rect().center);
        broke();
    }
}

void Joint::sound(const Effect& effect, float quietAfter) {
    if (age() >= _quietUntil) {
        _quietUntil = age() + quietAfter;
        _scene.playEffect(effect, rect().center);
    }
}

void Joint::creakOnTurning(const Link& link) {
    constexpr float brisk = 0.6F; // m/s, or radians a second
    constexpr float pause = 0.8F; // s
    if (const float speed = link.speed();
        std::abs(speed) > brisk && std::exchange(_lastSwing, speed) * speed <= 0 && !_motor) {
        sound(creakEffect, pause);
    }
}

void Joint::describe(StateVisitor& visitor) const {
    RenderableObject::describe(visitor);
    visitor.flag("holding", link() != nullptr && link()->isHooked());
    visitor.number("load in N", _load);
}

} // namespace cogwick
