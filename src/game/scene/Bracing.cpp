#include "game/scene/Bracing.h"

#include "game/forces/ForceMeter.h"
#include "game/queries/Clearance.h"
#include "game/queries/Nearby.h"

namespace cogwick {
namespace {

/// Both back ends carry a load of this many times a body's mass with no help.
constexpr float safeRatio = 8;
/// Only what is this many times the lightest thing's mass is followed down, so that a pile of
/// like things costs nothing.
constexpr float heavyRatio = 4.5F;

/// Not the player, whom a great weight should crush, nor a fireball, nor what hangs on joints.
bool isLoose(const RigidObject& object) {
    const CollisionCategory category = object.def().filter.category;
    return object.isDynamic() && isSolid(object) && !object.freezed() && !object.def().tethered &&
           category != CollisionCategory::Player && category != CollisionCategory::Weapon;
}

bool isSettled(const RigidObject& object) {
    constexpr float restingSpeed = 0.1F; // m/s
    return std::abs(object.velocity().y) < restingSpeed;
}

} // namespace

void Bracing::lend() {
    _down = normalized(_scene.gravity());
    findHeavyThings();
    for (const auto& [depth, load] : _loads) { // It grows as we go.
        const RigidObject& top = *load.bearer;
        const SmallVector<const RigidObject*> supports = supportsOf(top);
        for (const RigidObject* support : supports) {
            if (isLoose(*support) && dot(support->position() - top.position(), _down) > 0) {
                add({support, (load.borne + top.mass()) / static_cast<float>(supports.size()),
                     load.isStruck || !isSettled(top)});
            }
        }
        if (!supports.empty()) { // In the air, it is simply knocked away.
            brace(load);
        }
    }
    _loads.clear();
}

void Bracing::takeBack() {
    for (const Loan& loan : _loans) {
        const float lent = loan.bearer->mass() - loan.own.mass;
        b2Body_SetMassData(loan.bearer->bodyId(), loan.own);
        if (ForceMeter* meter = ForceMeter::watching(_scene)) {
            const Vec2 acceleration = (loan.bearer->velocity() - loan.velocity) / _scene.dt();
            meter->noteForce(*loan.bearer,
                             {.source = "lent inertia", .vector = acceleration * -lent});
        }
    }
    _loans.clear();
}

// Among those that are awake: what sleeps isn't solved.
void Bracing::findHeavyThings() {
    for (const b2BodyMoveEvent& move : movesIn(_scene.worldId())) {
        if (move.userData == nullptr || !b2Body_IsValid(move.bodyId)) {
            continue;
        }
        const auto& object = *static_cast<const RigidObject*>(move.userData);
        const float mass = b2Body_GetMass(move.bodyId);
        if (mass > 0 && mass < _lightest && isLoose(object)) {
            _lightest = mass;
        } else if (mass / heavyRatio > _lightest && isLoose(object)) {
            add({&object, 0});
        }
    }
}

void Bracing::add(const Load& load) {
    const std::pair depth{dot(load.bearer->position(), _down), load.bearer->id()};
    Load& total = _loads.try_emplace(depth, Load{load.bearer, 0}).first->second;
    total.borne += load.borne;
    total.isStruck = total.isStruck || load.isStruck;
}

bool Bracing::isFalling(const RigidObject& object) const {
    constexpr float gentleFall = 1; // m/s
    return dot(object.velocity(), _down) > gentleFall;
}

/// What it lies on, or is about to land on: a contact would come a step too late for that.
SmallVector<const RigidObject*> Bracing::supportsOf(const RigidObject& object) const {
    constexpr float leastSlant = 0.3F; // the cosine between a contact's normal and gravity
    SmallVector<const RigidObject*> supports;
    for (const Manifold& manifold : manifoldsOf(object)) {
        if (dot(manifold.normal, _down) > leastSlant) {
            supports.push_back(manifold.other);
        }
    }
    if (supports.empty() && isFalling(object)) {
        const Vec2 travel = object.velocity() * (2 * _scene.dt());
        if (const auto landing =
                firstInTheWay(_scene, object, object.position(), travel, isLoose)) {
            supports.push_back(landing->object);
        }
    }
    return supports;
}

void Bracing::brace(const Load& load) {
    const b2BodyId body = load.bearer->bodyId();
    const b2MassData own = b2Body_GetMassData(body);
    // A blow needs more, or on Box2D 3.1 the load bounces off as from a spring.
    const float mass = load.isStruck ? load.borne : load.borne / safeRatio;
    if (mass <= own.mass || own.mass == 0) {
        return;
    }
    _loans.push_back({load.bearer, own, load.bearer->velocity()});
    b2Body_SetMassData(body, {mass, own.center, own.rotationalInertia * (mass / own.mass)});
    const Vec2 lentWeight = _scene.gravity() * (b2Body_GetGravityScale(body) * (mass - own.mass));
    b2Body_ApplyForceToCenter(body, toB2(-lentWeight), false);
}

} // namespace cogwick
