#pragma once

#include "cogwick/game/DynamicObject.h"

#include <memory>

namespace cogwick {

class HingedObject;

/// A machine of bodies and hinges. Its members share it, and freeze and thaw as one.
class Linkage {
public:
    explicit Linkage(PlatformerGameScene& scene);
    ~Linkage() { b2DestroyBody(_frame); }
    Linkage(const Linkage&) = delete;
    Linkage& operator=(const Linkage&) = delete;

    /// Hinges a member to the world. `limit` is how far from level it may turn, in radians.
    void pin(const HingedObject& member, Vec2 point, std::optional<float> limit = std::nullopt);
    void join(const HingedObject& a, const HingedObject& b, Vec2 point);

    /// Each hinge's point as its two bodies have it. They part when the joint is strained.
    std::vector<std::pair<Vec2, Vec2>> hingePoints(const HingedObject& member) const;

private:
    friend class HingedObject;

    struct Hinge {
        b2RevoluteJointDef def;
        std::optional<b2JointId> joint;
    };

    void add(b2BodyId a, b2BodyId b, Vec2 point, std::optional<float> limit);
    void unhook();
    void hook();

    PlatformerGameScene& _scene;
    b2BodyId _frame{}; ///< A joint needs two bodies. This one is static and has no shape.
    std::vector<ObjectId> _members;
    std::vector<Hinge> _hinges;
};

/// A dynamic object that is part of a Linkage.
class HingedObject : public DynamicObject {
public:
    HingedObject(PlatformerGameScene& scene, RigidDef def, std::shared_ptr<Linkage> linkage);

    Linkage& linkage() const { return *_linkage; }

    // Box2D 3.1.1 asserts on disabling a body that has joints, so these take them off meanwhile.
    void setFreezed(bool freezed) override;
    void setKinematic(bool kinematic) override;

private:
    std::shared_ptr<Linkage> _linkage;
};

} // namespace cogwick
