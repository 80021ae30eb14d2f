#pragma once

#include "cogwick/game/Effect.h"
#include "cogwick/game/Wiring.h"
#include "game/joints/Linkage.h"
#include "game/joints/Motor.h"

namespace cogwick {

/// An entity that joins `a` to `b`. It has no body: it owns a Link, works its motor, and breaks
/// it. Its rectangle follows the link, so its picture moves as smoothly as the bodies'.
class Joint : public RenderableObject, public WireTarget {
public:
    Joint(PlatformerGameScene& scene, const LevelObject& object);
    ~Joint() override;

    std::string_view type() const override { return _fields.type(); }
    /// Null before the level is built, and once it is broken.
    const Link* link() const;
    bool hasMotor() const { return _motor.has_value(); }

    /// In N: what it bore in the last step, and what the level says that it can bear.
    float load() const { return _load; }
    std::optional<float> breakForce() const;
    /// The fields of its motor that have a number, in a level's units. Empty if it has none.
    std::vector<std::pair<const FieldSpec*, float>> motorFields() const;
    /// Does nothing for another key, or a value that a level couldn't give.
    void setMotorField(std::string_view key, float value);
    /// Where a wire meets its motor, when it is drawn at that pose.
    virtual Vec2 socket(const RotatedRectF& pose) const { return pose.center; }

    void levelBuilt() override;
    /// A frozen joint lets go. Thawed, it takes hold again once its ends come together.
    void setFreezed(bool freezed) override;
    std::string flaw(bool isTargeted) const override;
    void update(float dt) override;
    void describe(StateVisitor& visitor) const override;

protected:
    PlatformerGameScene& scene() const { return _scene; }
    const LevelObject& given() const { return _fields; }
    /// A point that the level gives, or else the centre of that end.
    Vec2 placeOf(std::string_view key, const RigidObject* end) const;

    bool isOnWorld() const { return !_fields.has("b"); }

    /// The object `a`.
    virtual RigidObject* findPart() const;
    /// From where the two are now.
    virtual JointDef define(const JointEnds& ends) = 0;
    virtual RotatedRectF rectFor(const Link& link) const = 0;
    /// Asked once after each step.
    virtual float measureLoad(const Link& link, float /*dt*/) { return link.force(); }
    /// Called on each tick if it has a motor. Returns whether the motor is getting anywhere.
    virtual bool runMotor(Link& link, Motor::Setting setting, float dt);
    virtual void broke() {}
    void snap();
    /// Plays a sound of its own work, unless it has only just made one.
    void sound(const Effect& effect, float quietAfter);
    /// Creaks each time that it swings back.
    void creakOnTurning(const Link& link);

private:
    void powerChanged() override;
    static void keepAwake(const Link& link, bool awake);

    PlatformerGameScene& _scene;
    LevelObject _fields;
    std::optional<Motor> _motor;
    std::optional<Motor::Setting> _setting; ///< What the link's motor was last told.
    float _breakForce;
    LinkId _link = LinkId::None;
    bool _isBuilt = false;
    float _load = 0; ///< N, in the last step.
    float _quietUntil = 0;
    float _lastSwing = 0; ///< Its speed when it last moved briskly.
};

/// The object itself if it is one, or else those that hold it.
std::vector<const Joint*> jointsOf(const PlatformerGameScene& scene, const Object& object);

/// A rectangle that lies from one point to another, and is that thick.
RotatedRectF rectBetween(Vec2 from, Vec2 to, float thickness);

} // namespace cogwick
