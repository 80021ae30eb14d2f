#pragma once

#include "game/forces/FreeBody.h"
#include "ui/play/Session.h"

namespace cogwick {

/// The forces in newtons and their torques, their sum, and mass times acceleration.
void showForceTable(const RigidObject& object, const FreeBody& body);

/// What a joint bears against what breaks it; or the same for the joints on a body.
void showJointLoads(const PlatformerGameScene& scene, const Object& object);

/// Such as "friction: floor".
std::string labelOf(const BodyForce& force);
Color colorOf(const BodyForce& force);
/// With about three digits.
std::string roundedText(float value);

} // namespace cogwick
