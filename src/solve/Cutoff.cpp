#include "solve/Cutoff.h"

#include "game/queries/Nearby.h"

#include <algorithm>

namespace cogwick::solve {
namespace {

/// The roundest number that is more than `before`, and no more than `now`.
std::optional<double> roundBetween(float before, float now) {
    for (const double scale : {10.0, 100.0}) {
        const double value = std::floor(double{now} * scale) / scale;
        if (static_cast<float>(value) > before && static_cast<float>(value) <= now &&
            std::abs(value) < maxCoordinate) {
            return value;
        }
    }
    return std::nullopt;
}

unsigned bitOf(Player::Stance stance) {
    return 1U << static_cast<unsigned>(stance);
}

} // namespace

NamedIndex namedIndexOf(const Object& object) {
    return object.name().empty() ? std::nullopt : object.levelIndex();
}

Cutoff::Cutoff(const PlatformerGameScene& scene)
    : _scene(scene),
      _firstStep(scene.stepCount()), _player{{}, RectF::around(scene.player().position(), {})} {
    using enum CollisionCategory;
    constexpr float sight = 12; // m
    constexpr std::size_t mostNeighbours = 3;
    const Vec2 at = scene.player().position();
    for (const RigidObject* object : objectsWithin(scene, at, sight, {Dynamic, Kinematic, Enemy})) {
        if (const NamedIndex index = namedIndexOf(*object)) {
            _neighbours.push_back({index, RectF::around(object->rect().center, {})});
        }
    }
    std::ranges::stable_sort(_neighbours, {},
                             [&](const Track& track) { return length(track.covered.min - at); });
    _neighbours.resize(std::min(_neighbours.size(), mostNeighbours));
}

const RenderableObject* Cutoff::objectOf(const Track& track) const {
    return track.index ? _scene.find(_scene.level().objects[*track.index].name())
                       : &_scene.player();
}

void Cutoff::note() {
    const auto extend = [&](Track& track) {
        if (const RenderableObject* object = objectOf(track)) {
            track.covered = track.covered.united(RectF::around(object->rect().center, {}));
        }
    };
    extend(_player);
    std::ranges::for_each(_neighbours, extend);
    _stances |= bitOf(_scene.player().stance());
}

// On the side where it is breaking new ground fastest.
std::optional<Until> Cutoff::frontierOf(const Track& track) const {
    constexpr float leastSpeed = 1; // m/s. Slower, it might never get there in another run.
    const RenderableObject* object = objectOf(track);
    if (object == nullptr) {
        return std::nullopt;
    }
    const Vec2 at = object->rect().center;
    std::optional<Until> best;
    float bestGain = leastSpeed * _scene.dt();
    const auto consider = [&](Until::Kind kind, float sign, float before, float now) {
        const std::optional<double> value = roundBetween(sign * before, sign * now);
        if (value && sign * (now - before) > bestGain) {
            bestGain = sign * (now - before);
            best = Until{kind, double{sign} * *value, track.index};
        }
    };
    consider(Until::Kind::RightOf, 1, track.covered.max.x, at.x);
    consider(Until::Kind::LeftOf, -1, track.covered.min.x, at.x);
    consider(Until::Kind::Above, 1, track.covered.max.y, at.y);
    consider(Until::Kind::Below, -1, track.covered.min.y, at.y);
    return best;
}

Move Cutoff::endNow(Move move) const {
    constexpr double microseconds = 1e6;
    const Player::Stance stance = _scene.player().stance();
    std::optional<Until> until = frontierOf(_player);
    if ((_stances & bitOf(stance)) == 0) {
        until = Until{Until::Kind::Stance, static_cast<double>(stance)};
    }
    for (const Track& neighbour : _neighbours) {
        until = until ? until : frontierOf(neighbour);
    }
    const double seconds =
        static_cast<double>(_scene.stepCount() - _firstStep) * double{_scene.dt()};
    move.until = until.value_or(
        Until{Until::Kind::Seconds, std::round(seconds * microseconds) / microseconds});

    // Walking until it is past a place is simply going there.
    const bool isPlainWalk =
        move.verb == Verb::Go && move.x && !move.of && !move.stop && until && !until->object;
    if (isPlainWalk &&
        until->kind == (*move.x > until->value ? Until::Kind::RightOf : Until::Kind::LeftOf) &&
        static_cast<float>(until->value) != _scene.player().position().x) {
        move.x = until->value;
        move.until.reset();
    }
    return move;
}

} // namespace cogwick::solve
