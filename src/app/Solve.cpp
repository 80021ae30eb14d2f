#include "app/Commands.h"
#include "app/Files.h"
#include "app/Outputs.h"
#include "core/PlainText.h"
#include "game/scene/Prizes.h"
#include "io/TextFile.h"
#include "solve/Solver.h"
#include "ui/input/Prompts.h"
#include "view/LevelPicture.h"

#include <fmt/format.h>

#include <csignal>

namespace cogwick {
namespace {

using Seconds = std::chrono::duration<double>;

volatile std::sig_atomic_t wasInterrupted = 0;

/// The time that the command has, which Ctrl+C cuts short.
class SearchTime {
public:
    explicit SearchTime(double seconds) : _total(seconds) {
        std::signal(SIGINT, [](int /*signal*/) { wasInterrupted = 1; });
    }

    Seconds spent() const { return std::chrono::steady_clock::now() - _start; }
    Seconds left() const { return wasInterrupted != 0 ? Seconds{} : _total - spent(); }

    /// Works on it for up to that share of what is left, and says how it goes.
    void spendOn(solve::Solver& solver, double share, std::string_view what) {
        constexpr std::chrono::milliseconds slice{50};
        constexpr Seconds betweenReports{2};
        const Seconds reserve = left() * (1 - share);
        while (left() > std::max(reserve, Seconds{}) && solver.workFor(slice)) {
            if (spent() > _lastReport + betweenReports) {
                _lastReport = spent();
                fmt::print(stderr, "{:.0f} s, {}: {}\n", spent().count(), printable(what),
                           solver.describeProgress());
            }
        }
        solver.conclude();
        while (solver.workFor(slice)) {
        }
    }

private:
    std::chrono::steady_clock::time_point _start = std::chrono::steady_clock::now();
    Seconds _total;
    Seconds _lastReport{};
};

void say(std::string_view text) {
    fmt::print("{}\n", printable(text));
    std::fflush(stdout);
}

// From the last lamp back, since reaching one that is known to be sound is then enough.
void solveFromEachLamp(solve::Task task, std::vector<Progress> lit,
                       const solve::Solver::Options& options, SearchTime& time) {
    const std::size_t litCount = lit.size();
    std::vector<Progress> lamps = progressAtEveryLamp(task, std::move(lit));
    std::reverse(lamps.begin(), lamps.begin() + static_cast<std::ptrdiff_t>(litCount));
    if (lamps.empty()) {
        say("the level has no checkpoint");
    }
    for (std::size_t i = 0; i < lamps.size(); ++i) {
        const std::size_t index = lamps[i].checkpoint.value().index;
        const std::string name = solve::describe(task.level->objects.at(index));
        if (time.left() <= Seconds{}) {
            say(name + ": not tried, for lack of time");
            continue;
        }
        task.progress = lamps[i];
        solve::Solver solver(task, options);
        time.spendOn(solver, std::min(2.0 / static_cast<double>(lamps.size() - i + 1), 1.0), name);
        if (solver.route() != nullptr) {
            task.havens.insert(index);
            say(name + ": ok");
        } else if (wasInterrupted != 0) {
            say(name + ": interrupted");
        } else {
            say(fmt::format("{}: a way on was not found, so it may strand the player; {}", name,
                            solver.describeProgress()));
        }
    }
}

void listMissedCoins(const Level& level, const solve::Footprints& footprints) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < level.objects.size(); ++i) {
        if (isPrize(level.objects[i])) {
            ++count;
            if (!footprints.coins.contains(i)) {
                say("never reached: " + solve::describe(level.objects[i]));
            }
        }
    }
    say(fmt::format("reached {} of {} coins{}{}", footprints.coins.size(), count,
                    embersIn(level) > 0 ? " and embers" : "",
                    wasInterrupted != 0 ? " before it was interrupted" : ""));
}

} // namespace

int solveLevel(const Game& game, const SolveOptions& options) {
    SearchTime time(options.seconds);
    const std::filesystem::path file = findLevel(game, options.level.file);
    const ReadResult read = readAndReport(game, options.level);
    checkOutputs(inputsOf(file, read, options.from),
                 {{.path = options.output, .isLevel = true}, {options.picture}});
    solve::Solver::Options how{.seed = options.seed,
                               .polish = std::max(options.seconds / SolveOptions{}.seconds, 1.0)};
    if (options.from) {
        const Recording recording = loadRecording(game, *options.from).recording.value();
        how.run = {recording.timeline, recording.steps};
    }

    const solve::Task task{read.level, &game.catalogue};
    std::optional<solve::Solver> solver(std::in_place, task, std::move(how));
    const bool hasAim = !solver->survey().goals.empty() || (options.picture && !options.coins);
    time.spendOn(*solver, hasAim ? 1 : 0, "searching");
    if (solver->runFallsShort()) {
        say(*options.from + " doesn't reach the goal of this level, so the search went on from it");
    }
    const solve::Review* review = solver->review();
    const bool isFound = review != nullptr;
    const solve::Moves route = isFound ? *solver->route() : solve::Moves{};
    say(fmt::format("{}: {} in {:.1f} s: {}", options.level.file, isFound ? "found" : "not found",
                    time.spent().count(), solver->describeProgress()) +
        (isFound ? fmt::format(", which takes {:.2f} s", review->seconds()) : ""));
    if (isFound) {
        if (!solver->isSturdy()) {
            say("the route is delicate, and may well fail on the other Box2D");
        }
        std::ranges::for_each(review->unused(), say);
        if (const Json steps = toJson(route, *read.level); options.output) {
            writeLevel(file, read, *options.output, steps);
        } else {
            fmt::print("{}", toTidyText({{"route", steps}}));
        }
    }

    if (options.coins) {
        if (time.left() > Seconds{}) {
            solver->huntCoins();
            time.spendOn(*solver, options.checkpoints ? 0.5 : 1, "coins");
        }
        listMissedCoins(*read.level, solver->footprints());
    }
    if (options.picture) {
        const solve::Footprints& footprints = solver->footprints();
        const std::vector<Vec2> path = isFound ? review->path() : std::vector<Vec2>{};
        writeFileSafely(*options.picture,
                        pictureOfLevel(*task.makeScene(), game.data, defaultKeyLabel, false,
                                       {path, footprints.stood, footprints.died}));
    }
    const std::vector<Progress> lamps = isFound ? review->lamps() : std::vector<Progress>{};
    solver.reset(); // For its memory.
    if (options.checkpoints) {
        solveFromEachLamp(task, lamps, {.seed = options.seed, .guide = route, .polish = 0}, time);
    }
    return isFound ? exitDone : exitFailed;
}

} // namespace cogwick
