#pragma once

#include "solve/Archive.h"
#include "solve/Guide.h"
#include "solve/Planner.h"

namespace cogwick::solve {

/// Where a search has been.
struct Footprints {
    std::vector<Vec2> stood; ///< The player's centre, at most once in half a metre.
    std::vector<Vec2> died;
    std::optional<Vec2> nearest; ///< To the goal, by the Chart.
    std::set<std::size_t> coins;
    std::size_t trials = 0;
    double secondsPlayed = 0;
};

/// Goes back to a promising state, improvises from there, and keeps what is new: after Go-Explore,
/// by Ecoffet and others. It takes turns at being greedy and being curious.
class Search : public Planner {
public:
    struct Options {
        std::uint64_t seed;
        Moves guide{};
        bool isShaken = false; ///< See Trial.
        /// The seconds that it may play before it gives up; sooner if it gets no further along the
        /// guide.
        double budget = std::numeric_limits<double>::max();
    };

    Search(const Survey& survey, const Options& options);

    std::optional<Trial> next() override;
    void learn(const Trial& trial, const Report& report) override;
    bool isSatisfied() const override {
        return _huntsCoins ? _wantedCoins.empty() : _route.has_value();
    }

    /// From now on it isn't satisfied until it has touched every coin.
    void wantAllCoins();
    const std::optional<Moves>& route() const { return _route; }
    const Footprints& footprints() const { return _footprints; }

private:
    void chooseBase();
    /// Measures the way to the goal along the guide, if there is one.
    Situation guided(Situation situation, Vec2 place, std::optional<std::size_t> stageBefore) const;
    void leaveFootprint(const Arrival& arrival);

    const Survey& _survey;
    Random _random;
    double _budget;
    std::size_t _furthestStage = 0;
    double _advancedAt = 0; ///< The seconds that it had played by then.
    Guide _guide;
    Archive _archive;
    /// Several trials start from each state, since getting there costs more than one of them.
    Trial _base;
    Archive::NodeId _baseNode = Archive::root;
    int _usesLeft = 0;
    std::deque<Archive::NodeId> _origins; ///< Of the trials under way.
    std::optional<Moves> _route;
    bool _huntsCoins = false;
    std::vector<std::size_t> _wantedCoins;
    std::optional<Distances> _toAim;
    Footprints _footprints;
    std::unordered_set<std::uint64_t> _marked;
    float _nearest = std::numeric_limits<float>::max();
};

} // namespace cogwick::solve
