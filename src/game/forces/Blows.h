#pragma once

#include "game/forces/Bonds.h"

namespace cogwick {

/// What a dynamic body's contacts and joints must have given it in a step, by Newton's second law.
struct Shortfall {
    Vec2 force;
    float torque = 0;
};

/// Finds the force of each bond that isn't steady as a textbook would: from the momentum of the
/// bodies at its ends. A steady bond keeps its measured force, unless a blow passes through it.
void inferBlows(Bonds& bonds, std::map<ObjectId, Shortfall> shortfalls);

} // namespace cogwick
