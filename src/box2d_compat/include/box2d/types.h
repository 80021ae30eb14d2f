#pragma once

// Stands in for this part of Box2D 3.1's header.
#include "box2d.h"
