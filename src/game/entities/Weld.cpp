#include "cogwick/game/PlatformerGameScene.h"
#include "game/joints/JointFields.h"
#include "game/joints/PinJoint.h"

namespace cogwick {
namespace {

class Weld : public PinJoint {
public:
    using PinJoint::PinJoint;

    void draw(DrawList& list, const RotatedRectF& pose) const override {
        drawArms(list, pose);
        drawPart(list, "machines/weld", pose.center, 0.36F, pose.angle);
    }

private:
    JointDef define(const JointEnds& ends) override {
        b2WeldJointDef def = b2DefaultWeldJointDef();
        pin(ends, def);
        return def;
    }
};

RenderableObject& createWeld(PlatformerGameScene& scene, const LevelObject& object) {
    return scene.add<Weld>(object);
}

} // namespace

const EntityType& weldType() {
    static const EntityType type{
        {.type = "Weld",
         .help = "Holds `a` rigidly.",
         .fields = fields::table({jointFields::ends(), {jointFields::position()}}),
         .synonyms = "weldjoint fixedjoint glue bolt",
         .body = EntityBody::None},
        createWeld,
        {.group = "Joints", .anchor = EditorHints::Anchor::Center}};
    return type;
}

} // namespace cogwick
