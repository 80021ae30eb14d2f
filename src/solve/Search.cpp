#include "solve/Search.h"

#include <algorithm>

namespace cogwick::solve {
namespace {

Archive archiveAtStart(const Survey& survey) {
    const std::unique_ptr<PlatformerGameScene> scene = survey.task.makeScene();
    return {scene->player().position(), situationOf(*scene, survey)};
}

} // namespace

Search::Search(const Survey& survey, std::uint64_t seed, Moves guide)
    : _survey(survey), _random(seed), _guide(std::move(guide)), _archive(archiveAtStart(survey)) {}

void Search::wantAllCoins() {
    const std::vector<LevelObject>& objects = _survey.task.level->objects;
    for (std::size_t i = 0; i < objects.size(); ++i) {
        if (objects[i].role() == EntityRole::Coin && !_footprints.coins.contains(i)) {
            _wantedCoins.push_back(i);
        }
    }
}

void Search::chooseBase() {
    using enum Whim::Urge;
    constexpr std::array urges{Goal, Goal, Goal, Goal, Roam, Roam, Roam, Errand, Errand, Meddle};
    constexpr int usesOfABase = 3;
    Whim& whim = _base.whim;
    whim.urge = urges.at(_random.below(urges.size()));
    if (whim.urge == Errand && _survey.errands.empty()) {
        whim.urge = Goal;
    }
    if (whim.urge == Goal && !_wantedCoins.empty()) {
        whim.urge = Aim;
        whim.aim = _survey.task.level->objects[_wantedCoins[_random.below(_wantedCoins.size())]]
                       .extent()
                       .center();
    }
    _baseNode = _archive.choose(whim.urge, whim.aim, _random);
    _base.way = _archive.wayTo(_baseNode);
    whim.familiar = _archive.familiarityAt(_baseNode);
    _usesLeft = usesOfABase;
}

std::optional<Trial> Search::next() {
    constexpr float trialLength = 2.5F; // s
    if (_usesLeft == 0) {
        chooseBase();
    }
    --_usesLeft;
    Trial trial = _base;
    trial.whim.seconds = trialLength;
    trial.whim.seed = _random.next();
    if (!_route && !_guide.empty()) {
        trial.script = _footprints.trials + _origins.size() == 0 && !_survey.task.progress ? _guide
                       : _usesLeft > 0 ? guideFrom(_archive.placeOf(_baseNode))
                                       : Moves{};
    }
    _origins.push_back(_baseNode);
    return trial;
}

// From one of the times that it passed nearby, after stepping onto its line and perhaps waiting.
Moves Search::guideFrom(Vec2 place) {
    constexpr Vec2 nearby{8, 2}; // m
    std::vector<std::size_t> passes;
    for (std::size_t i = 0; i + 1 < _guide.size(); ++i) {
        if (RectF::around(place, nearby).contains(_guide[i].end)) {
            passes.push_back(i);
        }
    }
    if (passes.empty()) {
        return {};
    }
    const std::size_t from = passes[_random.below(passes.size())];
    const Vec2 start = _guide[from].end;
    Moves script;
    if (_random.chance(0.4F)) {
        const double seconds = tenths(_random.between(0.1F, 4));
        script.push_back({.until = Until{Until::Kind::Seconds, seconds},
                          .seconds = static_cast<float>(seconds),
                          .end = place});
    }
    if (_random.chance(0.6F)) {
        script.push_back({.verb = Verb::Go,
                          .x = tenths(start.x),
                          .stop = _random.chance(0.5F),
                          .seconds = 1,
                          .end = start});
    }
    script.insert(script.end(), _guide.begin() + static_cast<std::ptrdiff_t>(from) + 1,
                  _guide.end());
    return script;
}

void Search::learn(const Trial& trial, const Report& report) {
    _archive.add(_origins.front(), report);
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
    _footprints.secondsPlayed += double{arrival.move.seconds};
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
        std::erase(_wantedCoins, coin);
    }
}

} // namespace cogwick::solve
