#pragma once

#include "ui/play/LevelWatcher.h"
#include "ui/play/Session.h"
#include "ui/screens/ResultsMenu.h"

namespace cogwick {

/// Where a level came from.
struct LevelOrigin {
    std::filesystem::path file{}; ///< Watched, if it is on the disk.
    std::vector<std::filesystem::path> others{};
    std::function<void()> backToEditor{}; ///< For a play-test.
    std::optional<Stage> stage{};         ///< A file of the campaign is known without this.
    FileSource source{};
    std::string part{}; ///< Of a file that holds several levels.
};

/// A level in play: all that must wait unharmed while the editor takes the PlayScreen's place.
struct LevelRun {
    LevelRun(SessionDef what, LevelOrigin from, const Catalogue& catalogue)
        : def(std::move(what)), origin(std::move(from)) {
        if (isPlayedByHand() && !origin.file.empty() && origin.source.isOnDisk()) {
            watcher.emplace(origin.file, origin.others, origin.source, origin.part, catalogue);
        }
    }

    bool isPlayedByHand() const { return !def.script && !def.replay; }

    SessionDef def;
    LevelOrigin origin;
    std::optional<LevelWatcher> watcher;
    std::unique_ptr<Session> session; ///< Null until a PlayScreen starts it.
    Ghost rival;
    float ownExtraDashes = 0; ///< That the level gives, as against the assist.
    bool hasHadExtraDashes = false;
    std::optional<Results> results; ///< Once the goal is reached.
};

} // namespace cogwick
