#include "game/elements/Fuel.h"

#include "game/art/FlameArt.h"
#include "game/elements/Flames.h"
#include "game/elements/Melting.h"
#include "game/entities/Water.h"
#include "game/joints/Cord.h"

#include <algorithm>

namespace cogwick {
namespace {

constexpr float catchingTime = 0.4F; // s before it can light its neighbours

constexpr ParticleLook wisp{"effects/puff", {0x6A, 0x56, 0x68, 0x50}, 0.4F, 1.2F, 1.1F, -3};
constexpr Effect igniteEffect{.sound = "ignite",
                              .bursts = {Burst{particles::ember, 10, {3, 3}, {0, 2}}}};
constexpr Effect crackleEffect{.sound = "crackle",
                               .bursts = {Burst{wisp, 1, {0.5F, 0.5F}, {0, 1}, {0, 1.1F}},
                                          Burst{particles::ember, 3, {2, 2}, {0, 3}}}};
constexpr Effect ashEffect{.sound = "crumble",
                           .volume = 0.5F,
                           .bursts = {Burst{wisp, 8, {2, 2}}, Burst{particles::ember, 14, {4, 4}}}};

/// Whether the level gives our row of that key, and not an outside type's own.
bool hasBurningRow(const LevelObject& given, std::string_view key) {
    return given.isSet(key) &&
           std::ranges::count(fields::burning(), given.spec(key)->help, &FieldSpec::help) > 0;
}

bool says(const LevelObject& given, std::string_view key) {
    return hasBurningRow(given, key) && given.flag(key);
}

/// Whether a multiple of `period` has come in the step that ended at `seconds`.
bool isDueEvery(float period, float seconds, float dt) {
    return std::floor(seconds / period) != std::floor((seconds - dt) / period);
}

constexpr double usualBurnTime = 2; // s

} // namespace

const fields::Rows& fields::burning() {
    static const Rows rows{
        flag("flammable", false,
             "A fireball, a blast or a burning neighbour lights it. It burns away, and a Rope "
             "parts."),
        flag("melts", false, "The same shrink it away. It lights nothing."),
        number("burnTime", usualBurnTime, {0.05, 600}, "How long it takes to burn or melt, in s.")};
    return rows;
}

bool Fuel::isIn(const LevelObject& given) {
    return says(given, "flammable") || says(given, "melts");
}

Fuel::Fuel(PlatformerGameScene& scene, const RenderableObject& object, const LevelObject& given)
    : RenderableObject(scene.takeObjectId(), object.rect()), _scene(scene), _object(object.id()),
      _melts(says(given, "melts")), _isRope(dynamic_cast<const RigidObject*>(&object) == nullptr),
      _burnTime(hasBurningRow(given, "burnTime") ? given.number("burnTime")
                                                 : static_cast<float>(usualBurnTime)) {
    setLayer(object.layer() + 1);
    scene.flames().add(_object, *this);
}

Fuel::~Fuel() {
    _scene.flames().forget(_object);
}

void Fuel::catchFire(Vec2 point) {
    if (_hasCaught || isUnderWater(_scene, rect().center)) {
        return;
    }
    _hasCaught = true;
    _caughtAt =
        std::clamp(rect().toLocal(point).x / std::max(rect().size.x, 0.01F) + 0.5F, 0.0F, 1.0F);
    _scene.playEffect(_melts ? Flames::steamEffect : igniteEffect, _isRope ? point : rect().center);
}

void Fuel::update(float dt) {
    RenderableObject::update(dt);
    RenderableObject* object = _scene.find(_object);
    if (object == nullptr) {
        _scene.remove(id());
        return;
    }
    jumpTo(object->previousRect());
    setRect(object->rect());
    if (!_hasCaught || object->freezed()) {
        return;
    }
    _seconds += dt;
    if (_melts) {
        melt(*object, dt);
    } else {
        burn(*object);
    }
    if (progress() >= 1) {
        _scene.playEffect(_melts ? Flames::steamEffect : ashEffect, rect().center);
        _scene.remove(id());
        if (auto* cord = dynamic_cast<Cord*>(object)) {
            cord->burnThrough();
        } else {
            _scene.remove(_object);
        }
    }
}

void Fuel::burn(RenderableObject& object) {
    constexpr float crackleLength = 0.5F; // s
    const auto [from, to] = burningStretch(rect());
    // What floats half under counts as wet.
    const Vec2 middle =
        _isRope ? lerp(from, to, 0.5F) : rect().center - Vec2{0, 0.1F * rect().bounds().size().y};
    if (isUnderWater(_scene, middle)) {
        _hasCaught = false;
        _seconds = 0;
        return _scene.playEffect(Flames::steamEffect, middle);
    }
    if (isDueEvery(crackleLength, _seconds, _scene.dt())) {
        _scene.playEffect(crackleEffect, middle);
    }
    if (_seconds < std::min(catchingTime, _burnTime / 2)) {
        return;
    }
    if (auto* body = dynamic_cast<RigidObject*>(&object)) {
        _scene.flames().spreadFrom(*body);
    } else {
        _scene.flames().spreadAlong(from, to);
    }
}

void Fuel::melt(RenderableObject& object, float dt) {
    constexpr float period = 0.1F; // s. Each change of shape ends its contacts.
    auto* body = dynamic_cast<RigidObject*>(&object);
    const auto scaleAt = [&](float seconds) {
        return 1 - 0.85F * std::clamp(seconds / _burnTime, 0.0F, 1.0F);
    };
    if (body != nullptr && isDueEvery(period, _seconds, dt)) {
        shrink(*body, scaleAt(_seconds) / scaleAt(_seconds - std::max(period, dt)));
        _scene.playEffect({.bursts = {Burst{particles::steam, 1, {1, 0.5F}}}}, rect().center);
    }
}

std::pair<Vec2, Vec2> Fuel::burningStretch(const RotatedRectF& pose) const {
    const float spread = progress() * std::max(_caughtAt, 1 - _caughtAt);
    const auto pointAt = [&](float share) {
        return pose.toWorld({(std::clamp(share, 0.0F, 1.0F) - 0.5F) * pose.size.x, 0});
    };
    return {pointAt(_caughtAt - spread), pointAt(_caughtAt + spread)};
}

void Fuel::draw(DrawList& list, const RotatedRectF& pose) const {
    const RenderableObject* object = _scene.find(_object);
    if (object == nullptr || object->freezed() || (_melts && _hasCaught)) {
        return;
    }
    // Wood burns only where a level says so, and the player must be able to tell.
    if (!_hasCaught) {
        constexpr float size = 0.45F; // m
        list.add(Sprite{_melts ? "effects/drop" : "entities/flammable_mark",
                        {pose.center, {size, size}},
                        _melts ? Color::rgb(0x3D86C6) : Color{}});
        return;
    }
    const auto [from, to] = burningStretch(pose);
    const RotatedRectF alight =
        _isRope ? RotatedRectF{lerp(from, to, 0.5F), {length(to - from), 0}, pose.angle} : pose;
    const float strength = std::min(0.4F + _seconds / catchingTime, 1.0F) * (_isRope ? 0.55F : 1);
    drawFlames(list, alight, strength, age(), static_cast<std::uint64_t>(id()));
}

void Fuel::describe(StateVisitor& visitor) const {
    RenderableObject::describe(visitor);
    visitor.flag("caught", _hasCaught);
    visitor.number("seconds alight", _seconds);
}

} // namespace cogwick
