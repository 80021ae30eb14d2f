#pragma once

#include "solve/WayBack.h"

#include <deque>

namespace cogwick::solve {

/// Decides what to try, from what has been tried.
class Planner {
public:
    virtual ~Planner() = default;

    /// Nothing, if it can think of nothing until it has learnt more.
    virtual std::optional<Trial> next() = 0;
    /// In the order of next().
    virtual void learn(const Trial& trial, const Report& report) = 0;
    virtual bool isSatisfied() const = 0;
};

/// Keeps a planner's trials running. How many are under way, and the order in which they are
/// learnt from, depend on no clock and no count of cores. So one seed gives one result.
class Pipeline {
public:
    Pipeline(WayBack& wayBack, Planner& planner) : _wayBack(wayBack), _planner(planner) {}

    Pipeline(const Pipeline&) = delete;
    Pipeline& operator=(const Pipeline&) = delete;
    ~Pipeline() { _wayBack.abandon(); }

    /// False once the planner is satisfied or has run out.
    bool workUntil(std::chrono::steady_clock::time_point deadline);

private:
    WayBack& _wayBack;
    Planner& _planner;
    std::deque<Trial> _running;
    std::size_t _finished = 0;
};

} // namespace cogwick::solve
