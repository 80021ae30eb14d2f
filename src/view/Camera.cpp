#include "view/Camera.h"

#include <algorithm>

namespace cogwick {
namespace {

constexpr float facingLead = 1.5F; // m
constexpr float speedLead = 0.35F; // s of travel
constexpr float longestLead = 5;   // m
constexpr float headroom = 1.8F;   // m: more sky than soil
constexpr float freeRise = 3.8F;   // m: just over a jump
constexpr float longestGlide = 8;  // m in one frame: more is a teleport
constexpr float fallLead = 0.22F;  // s of travel
constexpr float riseLead = 0.35F;  // s of travel, once it is higher than a jump goes

/// Closes the same share of the distance in the same time, at any frame rate.
float approach(float from, float to, float rate, float seconds) {
    return std::lerp(from, to, 1 - std::exp(-rate * seconds));
}

Vec2 shiftFor(const Framing& framing, Vec2 center) {
    return framing.center.value_or(center) - center + framing.offset;
}

float within(float center, float size, float low, float high) {
    return high - low < size
               ? (low + high) / 2
               : std::clamp(center, low + size / 2, std::max(high - size / 2, low + size / 2));
}

} // namespace

Vec2 fitView(Vec2 least, Vec2 pixels) {
    return pixels * std::max(least.x / pixels.x, least.y / pixels.y);
}

void Camera::cutTo(const Subject& subject) {
    _subject = subject.position;
    _lookAhead = subject.facing * facingLead;
    _restingHeight = subject.position.y;
    _center = subject.position + Vec2{_lookAhead, headroom};
    _shift = shiftFor(subject.framing, _center);
}

void Camera::follow(const Subject& subject, float seconds) {
    if (length(subject.position - _subject) > longestGlide) {
        cutTo(subject);
    }
    _subject = subject.position;
    const float lead = std::clamp(subject.facing * facingLead + subject.velocity.x * speedLead,
                                  -longestLead, longestLead);
    _lookAhead = approach(_lookAhead, lead, 2.2F, seconds);
    const bool isDropping = !subject.grounded && _subject.y <= _restingHeight;
    _restingHeight = subject.grounded
                         ? _subject.y
                         : std::clamp(_restingHeight, _subject.y - freeRise, _subject.y);
    const float lookDown =
        isDropping ? std::max(std::min(subject.velocity.y, 0.0F) * fallLead, -longestLead) : 0;
    const bool isSoaring = _subject.y - _restingHeight >= freeRise - 0.01F;
    const float lookUp =
        isSoaring ? std::clamp(subject.velocity.y * riseLead, 0.0F, 2 * longestLead) : 0;
    _center = {approach(_center.x, _subject.x + _lookAhead, 7, seconds),
               approach(_center.y, _restingHeight + headroom + lookDown + lookUp, 5, seconds)};
    const Vec2 shift = shiftFor(subject.framing, _center);
    _shift = {approach(_shift.x, shift.x, 4, seconds), approach(_shift.y, shift.y, 4, seconds)};
}

RectF Camera::view(Vec2 size, const RectF& bounds) const {
    const Vec2 slack = size * 0.36F;
    const Vec2 center{std::clamp(_center.x + _shift.x, _subject.x - slack.x, _subject.x + slack.x),
                      std::clamp(_center.y + _shift.y, _subject.y - slack.y, _subject.y + slack.y)};
    // Only the bottom kills, so only the bottom is a limit that the player can't pass.
    const RectF open = bounds.united(RectF{_subject, _subject}.grown(1.5F));
    const float lowest = bounds.min.y + size.y / 2;
    return RectF::around(
        {within(center.x, size.x, open.min.x, open.max.x), std::max(center.y, lowest)}, size);
}

} // namespace cogwick
