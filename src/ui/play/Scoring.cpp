#include "ui/play/Scoring.h"

#include "game/scene/Prizes.h"
#include "game/scene/Timing.h"
#include "ui/Medals.h"

namespace cogwick {
namespace {

void judgeTime(Results& results, std::optional<double> best, const Medals& medals) {
    results.isNewBest = !best || results.seconds < *best;
    results.timeSprite = medals.spriteFor(results.seconds);
    results.verdict = !best ? "Play again to race your ghost."
                      : results.isNewBest
                          ? fmt::format("A new best, by {:.2f} s!", *best - results.seconds)
                          : "Your best is " + raceTime(*best);
    if (const std::string next = medals.nextAfter(results.isNewBest ? results.seconds : best);
        !next.empty()) {
        results.verdict += '\n' + next;
    }
}

} // namespace

Results scoreRun(Session& session, const std::string& saveName, Profile& profile) {
    const Level& level = session.scene().level();
    const Progress& progress = session.scene().progress();
    const Medals medals(level);
    Results results{.seconds = secondsAt(session.scene(), progress.finishStep.value()),
                    .coins = static_cast<int>(progress.coins.size()),
                    .coinsInLevel = coinsIn(level),
                    .deaths = progress.deaths,
                    .embers = static_cast<int>(saveName.empty()
                                                   ? progress.embers.size()
                                                   : profile.save().embersOf(saveName).size()),
                    .embersInLevel = embersIn(level)};
    if (saveName.empty()) { // Its author can still see what a time would win.
        results.timeSprite = medals.spriteFor(results.seconds);
        results.verdict = medals.nextAfter(results.seconds);
        return results;
    }
    Record run{results.coins};
    if (session.help().empty()) {
        const int edition = level.scene.integer("edition");
        const Record* before = profile.save().recordOf(saveName);
        judgeTime(results, before != nullptr ? before->secondsIn(edition) : std::nullopt, medals);
        run.fastest[edition] = {results.seconds, session.ghost()};
    } else {
        results.verdict = fmt::format("No best time, since this run used {}.", session.help());
    }
    profile.addRun(saveName, run);
    return results;
}

} // namespace cogwick
