#include "solve/Search.h"

#include "game/scene/Prizes.h"
#include <algorithm>

namespace cogwick::solve {

Search::Search(const Survey& survey, const Options& options)
    : _survey(survey), _random(options.seed), _budget(options.budget),
      _guide(survey.task.progress && !options.guide.empty() ? options.guide.front().end
                                                            : survey.start,
             options.guide),
      _archive(survey.start,
               guided(situationOf(*survey.task.makeScene(), survey), survey.start,
                      survey.task.progress ? std::nullopt : std::optional<std::size_t>(0))),
      _base{.isShaken = options.isShaken} {}

void Search::wantAllCoins() {
    _huntsCoins = true;
    _origins.clear(); // Those trials were abandoned.
    const std::vector<LevelObject>& objects = _survey.task.level->objects;
    for (std::size_t i = 0; i < objects.size(); ++i) {
        if (isPrize(objects[i]) && !_footprints.coins.contains(i)) {
            _wantedCoins.push_back(i);
        }
    }
}

void Search::chooseBase() {
    using enum Whim::Urge;
    constexpr std::array urges{Goal, Goal, Goal, Goal, Roam, Roam, Roam, Errand, Errand, Meddle};
    constexpr int usesOfABase = 3;
    constexpr std::size_t trialsOfTrust = 400;
    Whim& whim = _base.whim;
    whim.urge = urges.at(_random.below(urges.size()));
    const bool isGuided = !_guide.isEmpty() && _footprints.trials < trialsOfTrust;
    if (isGuided || (whim.urge == Errand && _survey.errands.empty())) {
        whim.urge = Goal;
    }
    if (whim.urge == Goal && !_wantedCoins.empty()) {
        whim.urge = Aim;
        if (!_toAim || _random.chance(0.15F)) {
            const RectF coin =
                _survey.task.level->objects[_wantedCoins[_random.below(_wantedCoins.size())]]
                    .extent();
            whim.aim = coin.center();
            _toAim = _survey.chart.distancesTo(std::array{coin});
        }
    }
    _baseNode = _archive.choose(whim.urge, _toAim ? *_toAim : _survey.toGoal, _random);
    _base.way = _archive.wayTo(_baseNode);
    whim.familiar = _archive.familiarityAt(_baseNode);
    _usesLeft = usesOfABase;
}

std::optional<Trial> Search::next() {
    constexpr float trialLength = 2.5F; // s
    constexpr double patience = 0.4;    // of the budget
    const bool hasStalled =
        !_guide.isEmpty() && _footprints.secondsPlayed > _advancedAt + patience * _budget;
    if (hasStalled || _footprints.secondsPlayed > _budget) {
        return std::nullopt;
    }
    if (_usesLeft == 0) {
        chooseBase();
    }
    --_usesLeft;
    Trial trial = _base;
    trial.whim.seconds = trial.isShaken ? trialLength / 2 : trialLength;
    trial.whim.seed = _random.next();
    if (!_route && !_guide.isEmpty() && _usesLeft > 0) {
        const std::size_t stage = _archive.stageOf(_baseNode);
        const bool isFirst = _footprints.trials + _origins.size() == 0;
        trial.script = isFirst ? _guide.movesFrom(stage)
                               : _guide.variationFrom(_archive.placeOf(_baseNode), stage, _random);
    }
    _origins.push_back(_baseNode);
    return trial;
}

Situation Search::guided(Situation situation, Vec2 place,
                         std::optional<std::size_t> stageBefore) const {
    situation.stage = _guide.stageAt(place, stageBefore);
    if (!_guide.isAtEnd(situation.stage)) {
        situation.toGoal =
            _guide.remaining(place, situation.stage) + _survey.toGoal.from(_guide.end());
    }
    return situation;
}

void Search::learn(const Trial& trial, const Report& report) {
    Report staged = report;
    std::size_t stage = _archive.stageOf(_origins.front());
    for (Arrival& arrival : staged) {
        arrival.situation = guided(arrival.situation, arrival.move.end, stage);
        stage = arrival.situation.stage;
        if (stage > _furthestStage && arrival.fate != Arrival::Fate::Dead) {
            _furthestStage = stage;
            _advancedAt = _footprints.secondsPlayed + secondsOf(report);
        }
    }
    _archive.add(_origins.front(), staged);
    _footprints.secondsPlayed += secondsOf(report);
    _origins.pop_front();
    ++_footprints.trials;
    for (const Arrival& arrival : report) {
        leaveFootprint(arrival);
    }
    if (!_route && !report.empty() && report.back().fate == Arrival::Fate::Finished) {
        _route = trial.way;
        std::ranges::transform(report, std::back_inserter(*_route), &Arrival::move);
    }
}

void Search::leaveFootprint(const Arrival& arrival) {
    constexpr float spacing = 0.5F; // m
    const Vec2 place = arrival.move.end;
    const bool isDead = arrival.fate == Arrival::Fate::Dead;
    const bool isStanding = arrival.situation.stance != Player::Stance::Airborne &&
                            arrival.situation.stance != Player::Stance::Dashing;
    if ((isDead || isStanding) &&
        _marked.insert(keyOf({squareOf(place, isDead ? 2 * spacing : spacing), isDead ? 1U : 0U}))
            .second) {
        (isDead ? _footprints.died : _footprints.stood).push_back(place);
    }
    if (!isDead && isStanding && arrival.situation.toGoal < _nearest) {
        _nearest = arrival.situation.toGoal;
        _footprints.nearest = place;
    }
    for (const std::size_t coin : std::span(arrival.coins).first(arrival.coinCount)) {
        _footprints.coins.insert(coin);
        if (std::erase(_wantedCoins, coin) > 0) {
            _toAim.reset();
        }
    }
}

} // namespace cogwick::solve
