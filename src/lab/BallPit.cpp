#include "lab/BallPit.h"

#include "core/StateHash.h"

#include <algorithm>

namespace cogwick::lab {
namespace {

constexpr std::size_t roomyCount = 6000; // Fewer balls than this are no larger.
constexpr float filledShare = 0.3F;      // of the room, at that count or more
constexpr float radiusSpread = 0.6F;     // of the mean, either way

} // namespace

BallPit::BallPit(std::size_t count, Algorithm algorithm, std::optional<int> threads)
    : _meanRadius(std::sqrt(filledShare * room.size().x * room.size().y /
                            (pi * static_cast<float>(std::max(count, roomyCount))))),
      _capacity(2 * std::max(count, roomyCount)), _algorithm(algorithm), _threads(threads) {
    while (_balls.size() < count) {
        _balls.push_back(newBall(
            {_random.between(room.min.x, room.max.x), _random.between(room.min.y, room.max.y)}));
    }
}

Ball BallPit::newBall(Vec2 place) {
    constexpr float fastest = 30; // mean radii a second, so that none passes through another
    const float speed = _random.between(0.3F, 1) * fastest * _meanRadius;
    Ball ball{place, rotated({speed, 0}, _random.between(0, 2 * pi)),
              _meanRadius * _random.between(1 - radiusSpread, 1 + radiusSpread)};
    keepInside(ball, room);
    return ball;
}

void BallPit::setAlgorithm(Algorithm algorithm) {
    _algorithm = algorithm;
    _engine.reset();
    _underWay.reset(); // A search moves nothing until it is over.
}

bool BallPit::pour(Vec2 place) {
    constexpr float spout = 6; // mean radii
    if (_balls.size() + _poured.size() == _capacity) {
        return false;
    }
    const float reach = _random.between(0, spout * _meanRadius);
    _poured.push_back(newBall(place + rotated({reach, 0}, _random.between(0, 2 * pi))));
    return true;
}

void BallPit::beginStep() {
    _underWay = Step{};
    _balls.insert(_balls.end(), _poured.begin(), _poured.end());
    _poured.clear();
    _pairs.clear();
    if (_algorithm == Algorithm::Brute) {
        _bruteForce.begin(_balls);
    } else if (_algorithm == Algorithm::Box2d) {
        (_engine ? *_engine : _engine.emplace(room, _threads)).adopt(_balls);
    }
}

bool BallPit::advance(std::chrono::nanoseconds budget) {
    constexpr std::size_t testsBetweenLooks = 1'000'000; // at the clock
    using Clock = std::chrono::steady_clock;
    if (!_underWay) {
        beginStep();
    }
    const Clock::time_point start = Clock::now();
    Step& step = *_underWay;
    if (_algorithm == Algorithm::Box2d) {
        const EngineBalls::Counts counts = _engine->step(_balls, dt);
        _last = {counts.tested, counts.colliding, Clock::now() - start};
        _underWay.reset();
        return true;
    }
    step.tested += _algorithm == Algorithm::Quadtree ? _treeSearch.search(_balls, _pairs) : 0;
    while (_algorithm == Algorithm::Brute && !_bruteForce.isDone()) {
        step.tested += _bruteForce.search(testsBetweenLooks, _pairs);
        if (!_bruteForce.isDone() && Clock::now() - start > budget) {
            step.time += Clock::now() - start;
            return false;
        }
    }
    for (const Pair pair : _pairs) {
        resolve(_balls[pair.first], _balls[pair.second]);
    }
    fly(_balls, room, dt);
    _last = {step.tested, _pairs.size(), step.time + (Clock::now() - start)};
    _underWay.reset();
    return true;
}

std::uint64_t BallPit::hash() const {
    StateHash hash;
    for (const Ball& ball : _balls) {
        hash.vector("position", ball.position);
        hash.vector("velocity", ball.velocity);
    }
    return hash.value();
}

} // namespace cogwick::lab
