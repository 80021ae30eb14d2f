#include "cogwick/game/PlayerTuning.h"

namespace cogwick {

std::span<const TuningRow> tuningTable() {
    using T = PlayerTuning;
    static constexpr auto rows = std::to_array<TuningRow>({
        {"walkSpeed", &T::walkSpeed, {0, 100}, "In m/s."},
        {"runSpeed", &T::runSpeed, {0, 100}, "In m/s."},
        {"groundAcceleration",
         &T::groundAcceleration,
         {1, 1000},
         "In m/s², with full grip. It also brakes and pushes."},
        {"airAcceleration", &T::airAcceleration, {0, 1000}, "In m/s²."},
        {"momentumDrag",
         &T::momentumDrag,
         {0, 1000},
         "How fast speed above a run fades in the air, in m/s²."},
        {"gravityScale", &T::gravityScale, {0.1, 10}, "Times the world's gravity."},
        {"jumpHeight", &T::jumpHeight, {0, 100}, "Of a held jump under the level's gravity, in m."},
        {"jumpCut",
         &T::jumpCut,
         {0, 1},
         "The share of its rise speed that a jump keeps on release."},
        {"apexSpeed",
         &T::apexSpeed,
         {0, 20},
         "Below this vertical speed a held jump floats, in m/s."},
        {"apexGravity", &T::apexGravity, {0.1, 1}, "The share of gravity while it floats."},
        {"maxFallSpeed", &T::maxFallSpeed, {1, 200}, "In m/s."},
        {"coyoteTime",
         &T::coyoteTime,
         {0, 1},
         "How long after leaving the ground a jump still works, in s."},
        {"jumpBuffer",
         &T::jumpBuffer,
         {0, 1},
         "How long an early press of jump is remembered, in s."},
        {"cornerNudge",
         &T::cornerNudge,
         {0, 0.35},
         "The widest overlap with a ceiling's corner that a jump slips round, in m."},
        {"wallSlideSpeed", &T::wallSlideSpeed, {0, 200}, "In m/s."},
        {"wallJumpHeight", &T::wallJumpHeight, {0, 100}, "In m. Zero turns wall jumps off."},
        {"wallJumpSpeed", &T::wallJumpSpeed, {0, 100}, "Away from the wall, in m/s."},
        {"wallJumpLock", &T::wallJumpLock, {0, 1}, "How long a wall jump ignores steering, in s."},
        {"climbSpeed", &T::climbSpeed, {0.1, 100}, "On a ladder, in m/s."},
        {"dashDistance", &T::dashDistance, {0, 100}, "In m. Zero turns the dash off."},
        {"dashSpeed", &T::dashSpeed, {1, 100}, "In m/s."},
        {"dashCooldown", &T::dashCooldown, {0, 60}, "From the end of one dash to the next, in s."},
        {"stompBounceSpeed",
         &T::stompBounceSpeed,
         {0, 100},
         "Upward from a stomped enemy, in m/s."},
        {"fireCooldown", &T::fireCooldown, {0, 60}, "Between fireballs, in s."},
    });
    return rows;
}

} // namespace cogwick
