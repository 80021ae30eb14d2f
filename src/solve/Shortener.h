#pragma once

#include "solve/Planner.h"

#include <set>

namespace cogwick::solve {

/// Takes detours and needless steps out of a route, and keeps each cut that still finishes.
class Shortener : public Planner {
public:
    /// `budget` is how many seconds it may play in all.
    Shortener(Vec2 start, Moves route, double budget, bool isShaken);

    std::optional<Trial> next() override;
    void learn(const Trial& trial, const Report& report) override;
    bool isSatisfied() const override { return _budget <= 0; }

    const Moves& route() const { return _route; }

private:
    /// The moves from `first` up to `end` go, and the replacement comes in.
    struct Cut {
        std::size_t first;
        std::size_t end;
        std::optional<Move> replacement{};
    };

    Vec2 placeBefore(std::size_t move) const { return move == 0 ? _start : _route[move - 1].end; }
    std::uint64_t identityOf(const Cut& cut) const;
    void joinWalks();
    void findCuts();

    Vec2 _start;
    Moves _route;
    double _budget;
    bool _isShaken;
    std::vector<Cut> _cuts; ///< The best is last.
    std::set<std::uint64_t> _failed;
    std::deque<std::uint64_t> _running;
};

} // namespace cogwick::solve
