#include "game/entities/Water.h"

#include "cogwick/game/CommonFields.h"
#include "cogwick/game/PlatformerGameScene.h"
#include "game/art/WaterArt.h"
#include "game/forces/Pushes.h"
#include "game/queries/Nearby.h"
#include "physics/Submersion.h"
#include "physics/WorldQueries.h"

#include "game/art/Look.h"
#include "game/art/WaterVeil.h"
#include <algorithm>
#include <utility>

namespace cogwick {
namespace {

constexpr ParticleLook spray{"effects/drop", Color::rgb(0xBFE9FF), 0.22F, 0.5F, 0.55F, 22};

/// Replaces each rectangle that overlaps the hole by what is left of it on each side.
void cutAway(std::vector<RectF>& parts, const RectF& hole) {
    for (std::size_t i = parts.size(); i-- > 0;) {
        const RectF part = parts[i];
        if (!part.overlaps(hole)) {
            continue;
        }
        parts.erase(parts.begin() + static_cast<std::ptrdiff_t>(i));
        const float left = std::max(part.min.x, hole.min.x);
        const float right = std::min(part.max.x, hole.max.x);
        for (const RectF& rest :
             {RectF{part.min, {left, part.max.y}}, RectF{{right, part.min.y}, part.max},
              RectF{{left, part.min.y}, {right, hole.min.y}},
              RectF{{left, hole.max.y}, {right, part.max.y}}}) {
            if (rest.size().x > 0 && rest.size().y > 0) {
                parts.push_back(rest);
            }
        }
    }
}

/// A sensor, which lifts and drags each body by the area of it that is under the surface.
class Water : public RigidObject {
public:
    Water(PlatformerGameScene& scene, const LevelObject& object)
        : RigidObject(
              scene,
              {.rect = object.rect(), .filter = {CollisionCategory::Trigger}, .sensor = true},
              b2_staticBody),
          _density(object.number("density")), _current(object.pair("current")),
          _isMounted(object.has("mount")) {
        addBox({{}, obb().size});
        setLayer(layers::ground - 1); // So that a bank of any shape hides its edge.
    }

    std::string_view type() const override { return "Water"; }
    bool boundsFollowRect() const override { return true; }

    void updatePhysicsControls(float dt) override {
        using enum CollisionCategory;
        const RectF pool = obb().bounds();
        _hasMoved = std::exchange(_lastPlace, position()) != position();
        const SmallVector<RigidObject*> objects =
            objectsIn(scene(), pool, {Dynamic, Player, Weapon, Enemy, Trigger});
        findOwnParts(objects);
        for (RigidObject* object : objects) {
            if (!object->isDynamic() || object->mass() == 0) {
                continue;
            }
            AreaPart under;
            AreaPart whole;
            forEachShapeOf(object->bodyId(), [&](b2ShapeId shape) {
                const ShapeGeometry geometry(shape);
                for (const RectF& part : _ownParts) {
                    under.add(partWithin(geometry, part));
                }
                whole.add(partWithin(geometry, geometry.bounds().grown(1)));
            });
            if (under.area > 0) {
                const float share = under.area / whole.area;
                push(*object, under, share, dt);
                object->soaked({share, _density * under.area / object->mass(), _current});
            }
        }
    }

    void collision(const Collision& contact) override {
        constexpr float leastSplash = 2; // m/s
        const float speed = std::abs(contact.other.velocity().y);
        const RectF pool = obb().bounds();
        const RectF visitor = contact.other.obb().bounds();
        if (speed < leastSplash || !contact.other.isDynamic() ||
            !visitor.grown(0.5F).contains({visitor.center().x, pool.max.y})) {
            return;
        }
        const float strength = std::min(speed / 15, 1.0F) * std::min(visitor.size().x, 1.0F) *
                               (contact.begin ? 1 : 0.4F);
        _art.splash(visitor.center().x - position().x, 0.25F * strength, age());
        scene().playEffect(
            {.sound = "splash",
             .volume = std::sqrt(strength),
             .bursts =
                 {Burst{spray, 3 + static_cast<int>(18 * strength), {3, 2}, {0, 3 + 4 * strength}},
                  Burst{particles::bubble, 5, {1, 1}, {0, -1}, {0, -0.6F}}}},
            {visitor.center().x, pool.max.y});
    }

    /// One with a mount may well start underground.
    std::string flaw(bool isTargeted) const override {
        return _isMounted && !freezed() ? "" : RigidObject::flaw(isTargeted);
    }

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        _art.draw(list, pose.bounds(), _current, age());
    }

private:
    /// Where two pools overlap, the older acts alone.
    void findOwnParts(const SmallVector<RigidObject*>& around) {
        _ownParts.assign(1, obb().bounds());
        for (const RigidObject* other : around) {
            if (other->id() < id() && dynamic_cast<const Water*>(other) != nullptr) {
                cutAway(_ownParts, other->obb().bounds());
            }
        }
    }

    // Neither force wakes a sleeper in still water, or nothing that floats would ever sleep.
    void push(const RigidObject& object, const AreaPart& under, float share, float dt) const {
        constexpr float linearDrag = 2.5F;  // 1/s
        constexpr float squareDrag = 0.25F; // 1/m
        const b2BodyId body = object.bodyId();
        const float mass = object.mass();
        const float displaced = _density * under.area; // kg
        const Vec2 gravity = scene().gravity() * b2Body_GetGravityScale(body);
        const Vec2 arm = under.centroid - fromB2(b2Body_GetWorldCenterOfMass(body));
        const bool wakes = _current != Vec2{} || _hasMoved;
        const Vec2 buoyancy = gravity * -displaced;
        givePush(scene(), object,
                 {.kind = BodyForce::Kind::Buoyancy, .vector = buoyancy, .arm = arm}, wakes);

        // The surface is a spring, and a very light body would leap from it within one step. So the
        // drag is that of the velocity with which the step will end.
        const Vec2 flow = object.velocity() - _current;
        const float stiffness =
            share < 0.999F ? _density * length(gravity) * object.obb().bounds().size().x : 0; // N/m
        const float damping =
            displaced * (linearDrag + squareDrag * length(flow)) + stiffness * dt; // kg/s
        const float rate = damping / (mass + damping * dt);                        // 1/s
        const Vec2 drag = (flow + (gravity + buoyancy / mass) * dt) * (-rate * mass);
        const float spinDrag =
            -rate * (b2Body_GetAngularVelocity(body) * b2Body_GetRotationalInertia(body) +
                     cross(arm, buoyancy) * dt);
        givePush(scene(), object,
                 {.kind = BodyForce::Kind::Drag, .vector = drag, .couple = spinDrag}, wakes);
    }

    float _density;
    Vec2 _current;
    bool _isMounted;
    Vec2 _lastPlace = position();
    bool _hasMoved = false;
    std::vector<RectF> _ownParts;
    WaterArt _art;
};

RenderableObject& createWater(PlatformerGameScene& scene, const LevelObject& object) {
    Water& water = scene.add<Water>(object);
    const Look look = Look::of(object, scene.level());
    applyLook(scene.add<WaterVeil>(water), {.hidden = look.hidden, .tint = look.tint},
              Flipping::Whole);
    return water;
}

} // namespace

bool isUnderWater(const PlatformerGameScene& scene, Vec2 point) {
    return std::ranges::any_of(
        objectsIn(scene, {point, point}, {CollisionCategory::Trigger}),
        [](const RigidObject* object) { return dynamic_cast<const Water*>(object) != nullptr; });
}

const EntityType& waterType() {
    static const EntityType type{
        {.type = "Water",
         .help = "A pool, whose top is its surface. It lifts and drags what is in it, and puts out "
                 "fire. The player swims.",
         .fields = fields::table(
             {{fields::position(),
               fields::size({6, 3}),
               fields::mount(),
               fields::number(
                   "density", 2, {0.01, 100},
                   "In kg/m². What is lighter floats: wood has 1, the player 1.5 and stone 2.5."),
               {.key = "current",
                .kind = FieldKind::Vector,
                .fallback = Vec2{},
                .range = {-50, 50},
                .help = "Its flow, in m/s.",
                .frame = FieldFrame::World}}}),
         .synonyms = "pool lake river liquid fluid sea",
         .body = EntityBody::Fixed,
         .footDepth = fields::floats},
        createWater,
        {.group = "Ground", .anchor = EditorHints::Anchor::Center, .isBackground = true}};
    return type;
}

} // namespace cogwick
