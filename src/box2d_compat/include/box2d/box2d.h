#pragma once

// Stands in for Box2D 3.1's header. Dozens of its names clash with 2.4's, so they live in a
// namespace that only this file opens. The adapter's own sources must never include this file.
#include "compat_functions.h"
#include "compat_joint_functions.h"

using namespace b2compat;
