#pragma once

#include "ui/play/LevelWatcher.h"
#include "ui/play/Session.h"
#include "ui/screens/ResultsMenu.h"

namespace cogwick {

/// Where a level came from.
struct LevelOrigin {
    std::filesystem::path file{}; ///< Watched, if there is one.
    std::vector<std::filesystem::path> others{};
    std::function<void()> backToEditor{}; ///< For a play-test.
};

/// A level in play: all that must wait unharmed while the editor takes the PlayScreen's place.
struct LevelRun {
    LevelRun(SessionDef what, LevelOrigin from, const Catalogue& catalogue)
        : def(std::move(what)), origin(std::move(from)) {
        if (isPlayedByHand() && !origin.file.empty()) {
            watcher.emplace(origin.file, origin.others, catalogue);
        }
    }

    bool isPlayedByHand() const { return !def.script && !def.replay; }

    SessionDef def;
    LevelOrigin origin;
    std::optional<LevelWatcher> watcher;
    std::unique_ptr<Session> session; ///< Null until a PlayScreen starts it.
    Ghost rival;
    std::optional<Results> results; ///< Once the goal is reached.
};

} // namespace cogwick
