#include "solve/Shortener.h"

#include <algorithm>

namespace cogwick::solve {
namespace {

/// The size of the area, round where it began, from which a step may do as well.
Vec2 reachOf(Verb verb) {
    switch (verb) {
    case Verb::Go:
        return {120, 3};
    case Verb::Scale:
    case Verb::Climb:
        return {9, 120};
    case Verb::Swim:
        return {20, 10};
    default:
        return {3, 1};
    }
}

} // namespace

Shortener::Shortener(Vec2 start, Moves route, double budget, bool isShaken)
    : _start(start), _route(std::move(route)), _budget(budget), _isShaken(isShaken) {
    joinWalks();
    findCuts();
}

// Going somewhere and then on holds the same keys as going all the way, so this needs no trial.
void Shortener::joinWalks() {
    constexpr float longestWalk = 40; // s
    const auto isPlainWalk = [](const Move& move) {
        return move.verb == Verb::Go && move.x && !move.of && !move.stop && !move.until;
    };
    for (std::size_t i = _route.size() - 1; i > 0; --i) {
        const Move& first = _route[i - 1];
        Move& second = _route[i];
        if (!isPlainWalk(first) || !isPlainWalk(second) || first.keys != second.keys ||
            first.seconds + second.seconds > longestWalk) {
            continue;
        }
        const bool goesRight = first.x > placeBefore(i - 1).x;
        if (goesRight ? second.x > first.end.x : second.x < first.end.x) {
            second.seconds += first.seconds;
            _route.erase(_route.begin() + static_cast<std::ptrdiff_t>(i) - 1);
        }
    }
}

void Shortener::findCuts() {

    constexpr std::size_t longestCut = 60;
    _cuts.clear();
    for (std::size_t first = 0; first < _route.size(); ++first) {
        const Vec2 from = placeBefore(first);
        for (std::size_t end = first + 1; end < std::min(_route.size(), first + longestCut);
             ++end) {
            const Vec2 to = placeBefore(end);
            if (RectF::around(from, reachOf(_route[end].verb)).contains(to)) {
                _cuts.push_back({first, end});
            } else if (end > first + 1 && std::abs(to.x - from.x) < 9 && to.y < from.y + 3.5F &&
                       to.y > from.y - 8) {
                const Verb verb =
                    std::abs(to.y - from.y) < 0.3F && end % 2 == 0 ? Verb::Go : Verb::Jump;
                Move direct{.verb = verb, .x = tenths(to.x), .seconds = 1, .end = to};
                direct.keys.set(Action::Run);
                _cuts.push_back({first, end, direct});
            }
        }
    }
    // What changed a wire or picked something up is seldom a detour, so it is tried last.
    std::ranges::stable_sort(_cuts, {}, [&](const Cut& cut) {
        const bool isIdle =
            _route[cut.first > 0 ? cut.first - 1 : 0].stakes == _route[cut.end - 1].stakes;
        return std::pair(isIdle, cut.end - cut.first - (cut.replacement ? 1 : 0));
    });
}

// By the moves themselves, so that one which failed isn't tried again after another has worked.
std::uint64_t Shortener::identityOf(const Cut& cut) const {
    return hashOf(hashOf(0, _route[cut.first]), _route[cut.end]);
}

std::optional<Trial> Shortener::next() {
    while (!_cuts.empty() && _failed.contains(identityOf(_cuts.back()))) {
        _cuts.pop_back();
    }
    if (_cuts.empty()) {
        return std::nullopt;
    }
    const Cut cut = _cuts.back();
    _cuts.pop_back();
    _running.push_back(identityOf(cut));
    Trial trial{{_route.begin(), _route.begin() + static_cast<std::ptrdiff_t>(cut.first)}};
    trial.isShaken = _isShaken;
    if (cut.replacement) {
        trial.script.push_back(*cut.replacement);
    }
    trial.script.insert(trial.script.end(), _route.begin() + static_cast<std::ptrdiff_t>(cut.end),
                        _route.end());
    trial.script.front().seconds += length(placeBefore(cut.end) - placeBefore(cut.first)) / 5;
    return trial;
}

void Shortener::learn(const Trial& trial, const Report& report) {
    _budget -= secondsOf(report);
    if (report.empty() || report.back().fate != Arrival::Fate::Finished) {
        _failed.insert(_running.front());
    } else if (trial.way.size() + report.size() < _route.size()) {
        _route = trial.way;
        std::ranges::transform(report, std::back_inserter(_route), &Arrival::move);
        joinWalks();
        findCuts();
    }
    _running.pop_front();
}

} // namespace cogwick::solve
