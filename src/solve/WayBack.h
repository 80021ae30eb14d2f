#pragma once

#include "solve/Trial.h"

#include <chrono>

namespace cogwick::solve {

/// Runs trials, several at once. Box2D has no snapshot, so getting back to where one begins is most
/// of the work. However that is done, the scene there is exact, and so the reports are the same.
class WayBack {
public:
    virtual ~WayBack() = default;

    virtual void start(const Trial& trial) = 0;
    /// Forgets those that have been started.
    virtual void abandon() = 0;
    /// Of the oldest that has been started. Nothing if it isn't over within that time.
    virtual std::optional<Report> finish(std::chrono::milliseconds patience) = 0;
};

// The survey must outlive these.

/// Keeps copies of the whole process as snapshots. Null where the system can't, or the level is too
/// large.
std::unique_ptr<WayBack> wayBackByClones(const Survey& survey);
/// Simulates each way from the start: on threads if there are any, or else while finish() waits.
std::unique_ptr<WayBack> wayBackByReplay(const Survey& survey);

} // namespace cogwick::solve
