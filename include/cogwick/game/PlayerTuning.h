#pragma once

#include "cogwick/level/Fields.h"

#include <span>

namespace cogwick {

/// Every number that decides how the player feels. tuningTable() explains each.
struct PlayerTuning {
    float walkSpeed = 6;
    float runSpeed = 10;
    float groundAcceleration = 85;
    float airAcceleration = 65;
    float momentumDrag = 12;
    float gravityScale = 2.1F;
    float jumpHeight = 3.6F;
    float jumpCut = 0.4F;
    float apexSpeed = 2.5F;
    float apexGravity = 0.5F;
    float maxFallSpeed = 24;
    float coyoteTime = 0.1F;
    float jumpBuffer = 0.1F;
    float cornerNudge = 0.25F;
    float wallSlideSpeed = 4;
    float wallJumpHeight = 3;
    float wallJumpSpeed = 9;
    float wallJumpLock = 0.16F;
    float climbSpeed = 5;
    float dashDistance = 4;
    float dashSpeed = 25;
    float dashCooldown = 0.3F;
    float stompBounceSpeed = 15;
    float fireCooldown = 0.2F;
    float grabReach = 0.7F;
    float carryMass = 3;
    float throwSpeed = 9;
    float swimSpeed = 4.5F;
    float extraDashes = 0;
};

struct TuningRow {
    std::string_view key; ///< As a level spells it on its Player.
    float PlayerTuning::*value;
    Range range;
    std::string_view help;
};

std::span<const TuningRow> tuningTable();

} // namespace cogwick
