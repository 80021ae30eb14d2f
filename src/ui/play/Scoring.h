#pragma once

#include "ui/play/Session.h"
#include "ui/save/Profile.h"

namespace cogwick {

/// How one run went.
struct Results {
    double seconds = 0;
    int coins = 0;
    int coinsInLevel = 0;
    int deaths = 0;
    std::string verdict{}; ///< On the best time.
    bool isNewBest = false;
    std::string_view timeSprite = "ui/stopwatch"; ///< A medal, if it won one.
    int embers = 0;                               ///< In this run and before.
    int embersInLevel = 0;
};

/// Sums up a session that has reached its goal, and saves it unless `saveName` is empty.
Results scoreRun(Session& session, const std::string& saveName, Profile& profile);

} // namespace cogwick
