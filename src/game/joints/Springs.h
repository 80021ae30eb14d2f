#pragma once

#include "game/joints/Link.h"

// A level's `hertz` is how often the thing is seen to swing. Box2D works out a spring's stiffness
// from the mass that the spring alone would move, and leaves out what the rest of the joint adds:
// a door on a hinge is far harder to turn than a door about its centre.
namespace cogwick {

/// What to multiply a hinge's hertz and damping by, for a hinge at that point in the world.
float hingeSpringScale(const JointEnds& ends, Vec2 point);
/// The same for a slider.
float sliderSpringScale(const JointEnds& ends, Vec2 point, Vec2 axis);
/// The mass that resists the two being moved apart, in kg.
float reducedMass(const JointEnds& ends);

} // namespace cogwick
