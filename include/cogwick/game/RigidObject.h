#pragma once

#include "cogwick/core/RenderableObject.h"
#include "cogwick/physics/Box2d.h"
#include "cogwick/physics/CollisionCategory.h"
#include "cogwick/physics/Material.h"

#include <optional>

namespace cogwick {

class PlatformerGameScene;
class RigidObject;

/// How to make a body and its shapes.
struct RigidDef {
    RotatedRectF rect;
    CollisionFilter filter{};
    Material material = materialOf(Substance::Stone);
    Vec2 colliderOffset{};       ///< Of the shapes from the rectangle, in the body's frame.
    std::optional<float> mass{}; ///< Of each shape, in kg. Overrules the density.
    Vec2 velocity{};
    float linearDamping = 0;
    float angularDamping = 0;
    float gravityScale = 1;
    float surfaceSpeed = 0; ///< m/s clockwise round its shapes, as on a belt.
    bool fixedRotation = false;
    bool kinematic = false; ///< Starts as after setKinematic(true).
    bool bullet = false;    ///< Sweeps against moving bodies too, not only against static ones.
    bool canSleep = true;
    /// Never removed for falling, sent through a portal or made a bullet. A body is so for as long
    /// as it has a joint.
    bool tethered = false;
    bool sensor = false;
    bool climbable = false;    ///< A sensor that the player can climb.
    bool oneWay = false;       ///< Solid only for what comes from above.
    float angularVelocity = 0; ///< Radians a second.
};

/// One shape of an object starting or ceasing to touch one shape of another.
struct Collision {
    RigidObject& other;
    bool begin;
    bool sensor;
    Vec2 normal; ///< Toward `other`, so ground has y < 0. Zero for an end and for a sensor.
    b2ShapeId ownShape;
    b2ShapeId otherShape;
};

/// A touch as the solver saw it in the last step.
struct Manifold {
    RigidObject* other;
    b2ShapeId otherShape;
    Vec2 point;        ///< The deepest.
    Vec2 normal;       ///< Toward `other`.
    float penetration; ///< Negative while a sliver of a gap remains.
};

/// How far a body is in water.
struct Soaking {
    float share = 0; ///< Of its area.
    float lift = 0;  ///< The buoyancy over its weight.
    Vec2 current{};
};

/// The bridge between a Box2D body and a picture. The body is the source of the pose: update()
/// copies it to `_obb` and the rectangle. This class makes the body; subclasses add the shapes.
class RigidObject : public RenderableObject {
public:
    // The ranges of setMass() and setSurface(), which are those of a level.
    static constexpr float leastMass = 0.01F;  // kg
    static constexpr float mostMass = 100'000; // kg
    static constexpr float mostFriction = 10;

    RigidObject(PlatformerGameScene& scene, const RigidDef& def, b2BodyType type);
    ~RigidObject() override;

    /// The object whose body has this shape.
    static RigidObject& owning(b2ShapeId shape);

    b2BodyId bodyId() const { return _bodyId; }
    /// The body's pose as of the last update(), with the object's size.
    const RotatedRectF& obb() const { return _obb; }
    const RotatedRectF& previousObb() const { return _previousObb; }
    Vec2 position() const { return _obb.center; }
    /// Zero while frozen.
    Vec2 velocity() const;
    float mass() const { return b2Body_GetMass(_bodyId); }
    /// Whether forces move it now.
    bool isDynamic() const { return b2Body_GetType(_bodyId) == b2_dynamicBody; }
    const RigidDef& def() const { return _def; }
    /// The solid contacts of the last step, ordered by the other object's id.
    std::vector<Manifold> lastManifolds() const;

    // Each of these returns false, and does nothing, for a number that would break the solver.

    /// Pushes through the next step. Safe from any thread while the object lives.
    bool applyForce(Vec2 force);
    bool applyImpulse(Vec2 impulse);
    bool setVelocity(Vec2 velocity);
    /// Moves the body, and its picture with no frame in between. It keeps its velocity. What is
    /// joined to it comes along.
    bool teleport(Vec2 position, std::optional<float> angle = std::nullopt);

    /// In kg. False too unless it is dynamic.
    bool setMass(float mass);
    bool setSurface(float friction, float restitution);
    /// Its contacts end, and those that the filter allows begin again.
    void setFilter(const CollisionFilter& filter);

    /// A kinematic body keeps its velocity whatever pushes it. False restores its family's type.
    virtual void setKinematic(bool kinematic);
    /// A frozen object doesn't update, move or collide. It resumes with the velocity it had. The
    /// loose things that are joined to it freeze and thaw with it.
    void setFreezed(bool freezed) override;

    /// Runs before every step, because Box2D forgets forces after each.
    virtual void updatePhysicsControls(float /*dt*/) {}
    /// Every begin gets exactly one end. It runs after the solver, so velocities have changed.
    virtual void collision([[maybe_unused]] const Collision& contact) {}
    /// A blast has reached it, and has already given it its impulse.
    virtual void hitByBlast() {}
    /// Fire has reached it: a fireball, or something that burns beside it.
    virtual void touchedByFire() {}
    /// Before each step in which it is in water.
    virtual void soaked(const Soaking& /*soaking*/) {}
    // Box2D asks these two in its step, and perhaps from several threads at once.
    /// Whether one-way shapes let it through just now, even from above.
    virtual bool dropsThroughPlatforms() const { return false; }
    /// Whether everything static lets it through just now.
    virtual bool passesThroughGround() const { return false; }
    /// Whether a respawn or a portal may put the player in it or on it.
    virtual bool isSafe() const { return _def.filter.category != CollisionCategory::Enemy; }
    std::string flaw(bool isTargeted) const override;

    void update(float dt) override;
    void describe(StateVisitor& visitor) const override;

protected:
    enum class Disturbance : std::uint8_t { Force, Impulse, Teleport };

    PlatformerGameScene& scene() const { return _scene; }

    /// `area` is in the body's frame.
    void addBox(const RotatedRectF& area);
    void addCircle(float radius);
    /// Fills the rectangle, with round ends on its longer axis.
    void addCapsule();
    /// The same for a rectangle of another size. A square gives a circle.
    void addCapsule(Vec2 size);
    /// A chain through points in the world, counter-clockwise round what is solid. Throws
    /// std::invalid_argument unless three of them are 2 cm apart.
    void addLoop(const Polygon& points);
    /// Convex shapes that fill the area within outlines in the world, which wind as for addLoop().
    void addArea(const std::vector<Polygon>& outlines);
    /// Changes RigidDef::surfaceSpeed.
    void setSurfaceSpeed(float speed);
    /// For chains, whose definition has no such flag.
    void enablePreSolve() const;

    /// Hears that something else pushed or moved it, and by how much.
    virtual void disturbed(Disturbance /*kind*/, Vec2 /*amount*/) {}
    /// Called when it has fallen out of the level or flown far beyond it. Removes it by default.
    virtual void leftTheWorld();
    bool isReadyToDoze() const override;

private:
    friend class PlatformerGameScene;
    friend class DragSpring;
    friend class Linkage;
    friend class Mounts;

    struct Motion {
        b2Vec2 linear{};
        float angular = 0;
    };

    b2ShapeDef shapeDef(float area) const;
    void syncFromBody();
    // Each does to this one body what its public twin does to a whole machine.
    void teleportAlone(Vec2 position, std::optional<float> angle);
    void freezeAlone(bool freezed);
    void pushNow(Vec2 force);
    void applySurface() const;
    void wakeNeighbours() const;
    void wakeWithNeighbours() const;
    bool hasFallenOut() const;

    b2BodyId _bodyId{};
    RotatedRectF _obb;
    RotatedRectF _previousObb;
    b2Rot _rotation{}; ///< That `_obb.angle` was worked out from, which is slow.
    PlatformerGameScene& _scene;
    RigidDef _def;
    b2BodyType _ownType;
    Motion _frozenMotion; ///< Box2D 3.1 forgets the velocity of a disabled body.
};

} // namespace cogwick
