#include "solve/Guide.h"

#include <algorithm>

namespace cogwick::solve {

Guide::Guide(Vec2 start, Moves moves) : _moves(std::move(moves)), _places{start}, _travelled{0} {
    for (const Move& move : _moves) {
        _travelled.push_back(_travelled.back() + length(move.end - _places.back()) + move.seconds);
        _places.push_back(move.end);
    }
}

std::size_t Guide::stageAt(Vec2 place, std::optional<std::size_t> before) const {
    constexpr float lookAhead = 25;   // m
    constexpr float onTheWay = 4;     // m
    constexpr float skipping = 0.02F; // m for each one skipped
    const std::size_t first = before.value_or(0);
    std::size_t best = first;
    float least = before ? onTheWay : std::numeric_limits<float>::max();
    for (std::size_t stage = first; stage < _places.size(); ++stage) {
        const float skipped =
            before && stage > first ? _travelled[stage - 1] - _travelled[first] : 0;
        if (skipped > lookAhead) {
            break;
        }
        const float distance = length(scaled(_places[stage] - place, {1, 2})) + skipping * skipped;
        if (distance < least) {
            least = distance;
            best = stage;
        }
    }
    return best;
}

float Guide::remaining(Vec2 place, std::size_t stage) const {
    const auto via = [&](std::size_t next) {
        return 1.2F * length(_places[next] - place) + _travelled.back() - _travelled[next];
    };
    return std::min(via(stage), via(std::min(stage + 1, _moves.size())));
}

Moves Guide::movesFrom(std::size_t stage) const {
    return {_moves.begin() + static_cast<std::ptrdiff_t>(stage), _moves.end()};
}

Moves Guide::variationFrom(Vec2 place, std::size_t stage, Random& random) const {
    stage = std::min(stage + (random.chance(0.15F) ? 1 : 0), _moves.size());
    Moves script;
    if (random.chance(0.4F)) {
        const double seconds = tenths(random.between(0.1F, random.chance(0.5F) ? 1 : 4));
        script.push_back({.until = Until{Until::Kind::Seconds, seconds},
                          .seconds = static_cast<float>(seconds),
                          .end = place});
    }
    if (random.chance(0.4F)) {
        script.push_back({.verb = Verb::Go,
                          .x = tenths(_places[stage].x + random.between(-0.5F, 0.5F)),
                          .stop = random.chance(0.5F),
                          .seconds = 1,
                          .end = _places[stage]});
    }
    const std::size_t first = script.size();
    std::ranges::copy(movesFrom(stage), std::back_inserter(script));
    for (std::size_t i = first; i < std::min(first + 3, script.size()); ++i) {
        if (script[i].x && random.chance(0.3F)) {
            script[i].x =
                tenths(static_cast<float>(script[i].x.value()) + random.between(-0.8F, 0.8F));
        }
    }
    return script;
}

} // namespace cogwick::solve
