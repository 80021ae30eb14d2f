#include "game/player/LadderGrip.h"

#include "game/queries/Clearance.h"
#include "game/queries/Nearby.h"

#include <algorithm>

namespace cogwick {
namespace {

constexpr float ladderPull = 12;      // 1/s, toward the line that it climbs
constexpr float climbBraking = 150;   // m/s²
constexpr float clingingTop = 0.15F;  // m of a ladder's top that can't be grabbed going up
constexpr float handsBreadth = 0.04F; // m
constexpr float widestLadder = 1.3F;  // m: anything wider is a net
constexpr float shortfall = 0.3F; // m by which a ladder may end below the floor that it leads to
constexpr float arrived = 0.005F; // m

bool isNet(const RectF& span) {
    return span.size().x > widestLadder;
}

} // namespace

void LadderGrip::reach(float vertical) {
    if (_passage && !hasLeftPassage(vertical)) {
        return;
    }
    _passage = findPassage(vertical);

    const RigidObject* ladder = ladderInReach(vertical);
    const std::optional<Surface> floor = _around.ground(_around.foot(), handsBreadth);
    const float feet = _player.position().y - Player::size.y / 2;
    const bool atBottom = vertical < 0 && floor && !floor->object().def().oneWay;
    const bool atTop = vertical > 0 && !_holding && ladder != nullptr &&
                       feet > ladder->obb().bounds().max.y - clingingTop;
    _holding = _passage || (ladder != nullptr && !atBottom && !atTop);
}

void LadderGrip::forget() {
    _passage.reset();
    _holding = false;
}

void LadderGrip::climb(const StepInput& input) {
    const float speed = _player.tuning().climbSpeed;
    const Vec2 at = _player.position();
    if (_passage) {
        const float end = input.vertical() > 0 ? _passage->top : _passage->bottom;
        const Vec2 wanted =
            Vec2{_passage->x - at.x, input.vertical() != 0 ? end - at.y : 0} / _scene.dt();
        _player.setVelocity(
            {std::clamp(wanted.x, -speed, speed), std::clamp(wanted.y, -speed, speed)});
        return;
    }
    const RigidObject& ladder = *ladderInReach(input.vertical());
    // On a ladder, a diagonal means up or down.
    const bool goesSideways =
        input.horizontal() != 0 && (input.vertical() == 0 || isNet(spanOf(ladder)));
    _player.move({1, 0},
                 goesSideways ? input.horizontal() * speed : (lineOf(ladder) - at.x) * ladderPull,
                 _player.tuning().groundAcceleration);
    _player.move({0, 1}, input.vertical() * speed, climbBraking);
}

const RigidObject* LadderGrip::ladderIn(const RectF& area) const {
    for (const RigidObject* object : objectsIn(_scene, area, {CollisionCategory::Trigger})) {
        if (object->def().climbable) {
            return object;
        }
    }
    return nullptr;
}

// Only the capsule's axis counts, so that it doesn't hang beside the rungs.
const RigidObject* LadderGrip::ladderInReach(float vertical) const {
    RectF axis = RectF::around(_player.position(), {0.2F, Player::size.y});
    axis.min.y -= vertical < 0 ? shortfall : 0;
    return ladderIn(axis);
}

// Through ground, a ladder may end a little short of the top, but must come well out underneath.
// So one that is merely sunk into a floor leads nowhere.
const RigidObject* LadderGrip::ladderToFollow(Vec2 position) const {
    constexpr RectF handsAndFeet{{-0.1F, -Player::size.y / 2 - shortfall}, {0.1F, 0.4F}};
    return ladderIn({position + handsAndFeet.min, position + handsAndFeet.max});
}

/// With those that stand side by side with it.
RectF LadderGrip::spanOf(const RigidObject& ladder) const {
    const RectF own = ladder.obb().bounds();
    const float feet = _player.position().y - Player::size.y / 2;
    const RectF beside =
        RectF{{own.min.x, feet}, {own.max.x, feet + Player::size.y}}.grown(handsBreadth);
    RectF span = own;
    for (const RigidObject* object : objectsIn(_scene, beside, {CollisionCategory::Trigger})) {
        if (object->def().climbable) {
            span = span.united(object->obb().bounds());
        }
    }
    return span;
}

/// The x to climb at: a ladder's middle, or anywhere within a net.
float LadderGrip::lineOf(const RigidObject& ladder) const {
    const RectF span = spanOf(ladder);
    return isNet(span) ? std::clamp(_player.position().x, span.min.x + Surroundings::radius,
                                    span.max.x - Surroundings::radius)
                       : ladder.position().x;
}

bool LadderGrip::isStoppedByGround(float vertical) const {
    constexpr float leastSlant = 0.05F;
    const float stride = _player.tuning().climbSpeed * _scene.dt();
    const Vec2 leadingEnd = vertical > 0 ? _around.head() : _around.foot();
    return std::ranges::any_of(
        _around.near(leadingEnd, handsBreadth + stride), [&](const Surface& surface) {
            return isGround(surface.object()) && !surface.object().def().oneWay &&
                   surface.normal.y * vertical < -leastSlant;
        });
}

std::optional<LadderGrip::Passage> LadderGrip::findPassage(float vertical) const {
    const Vec2 at = _player.position();
    const RigidObject* ladder = vertical != 0 ? ladderToFollow(at) : nullptr;
    if (ladder == nullptr || !isStoppedByGround(vertical)) {
        return std::nullopt;
    }
    // The middle of a narrow ladder may be too close to a wall.
    for (const float x : {lineOf(*ladder), at.x}) {
        if (const std::optional<float> end = farEnd(x, vertical);
            end && (vertical > 0 || leadsOn({x, *end}))) {
            return Passage{x, std::min(at.y, *end), std::max(at.y, *end)};
        }
    }
    return std::nullopt;
}

/// The first height along the ladder with room to move, or else the end of a shaft that it just
/// fits.
std::optional<float> LadderGrip::farEnd(float x, float vertical) const {
    constexpr float pitch = 0.02F;    // m
    constexpr int mostPitches = 2500; // 50 m
    constexpr Vec2 elbowRoom{0.03F, 0};
    const auto fits = [&](Vec2 place) { return fitsAt(_scene, _player, place, isGround, arrived); };
    const float stride = std::min(_player.tuning().climbSpeed * _scene.dt(), 5 * pitch);
    std::optional<float> lastFit;
    for (int i = 0; i < mostPitches; ++i) {
        const Vec2 place{x, _player.position().y +
                                vertical * (stride + pitch * static_cast<float>(i))};
        if (ladderToFollow(place) == nullptr) {
            break;
        }
        if (fits(place)) {
            if (fits(place - elbowRoom) || fits(place + elbowRoom)) {
                return place.y;
            }
            lastFit = place.y;
        }
    }
    return lastFit;
}

/// Whether there is more to the level below, and not just the end of a ladder that pokes through
/// its bottom.
bool LadderGrip::leadsOn(Vec2 place) const {
    const Vec2 fall{0, _scene.level().bounds.min.y - place.y};
    return ladderToFollow(place - Vec2{0, Player::size.y}) != nullptr ||
           firstInTheWay(_scene, _player, place, fall, isSolid);
}

bool LadderGrip::hasLeftPassage(float vertical) const {
    const Vec2 at = _player.position();
    const Passage& passage = _passage.value();
    return std::abs(at.x - passage.x) < arrived &&
           ((vertical >= 0 && at.y > passage.top - arrived) ||
            (vertical <= 0 && at.y < passage.bottom + arrived));
}

} // namespace cogwick
