#include "cogwick/app/App.h"

#include "app/Commands.h"
#include "app/Files.h"
#include "cogwick/physics/Box2d.h"
#include "core/FromChars.h"
#include "core/PlainText.h"
#include "lab/BallPit.h"
#include "os/Host.h"
#include "os/Workers.h"
#include "platform/Warning.h"
#include "ui/Campaign.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace cogwick {
namespace {

constexpr const char* levelHelp = "A level file, or the name of a shipped level";
constexpr const char* levelOrPackHelp = "A level file, the name of a shipped level, or a pack";

/// Stricter than CLI::Range, which lets a NaN through and takes 010 for octal.
template <class Number>
CLI::Validator within(Number min, Number max) {
    const auto validate = [=](std::string& text) {
        Number value{};
        const auto [end, error] = fromChars(text.data(), text.data() + text.size(), value);
        if (error != std::errc() || end != text.data() + text.size() ||
            !(value >= min && value <= max)) {
            return fmt::format("must be a {}number from {} to {}",
                               std::is_integral_v<Number> ? "whole " : "", min, max);
        }
        text = fmt::to_string(value);
        return std::string();
    };
    return {validate, ""};
}

void addPartOption(CLI::App& command, std::string& part) {
    command.add_option("--level", part, "Of an LDtk project, the level to start in")
        ->type_name("NAME");
}

void addLevelOptions(CLI::App& command, LevelChoice& level, const char* help = levelHelp) {
    command.add_option("LEVEL", level.file, help)->required();
    addPartOption(command, level.part);
}

void addThreadsOption(CLI::App& command, std::optional<int>& threads) {
    command
        .add_option("--threads", threads,
                    "How many to simulate on, up to one a core (default: several, for a crowd)")
        ->transform(within(1, os::Workers::most))
        ->type_name("N");
}

void addPlay(CLI::App& app, const Game& game, PlayOptions& options, int& status) {
    CLI::App& command = *app.add_subcommand("play", "Play a level in a window");
    addLevelOptions(command, options.level, levelOrPackHelp);
    command.add_flag("--colliders", options.colliders, "Start with the colliders shown");
    command.add_flag("--paused", options.paused, "Start paused");
    command.add_flag("--inspector", options.inspector, "Start with the inspector open");
    command.add_option("--record", options.record, "Save a recording of the run")
        ->type_name("FILE");
    command.add_flag("--catch-up", options.catchUp, "Simulate the time spent at a breakpoint too");
    command
        .add_option("--input", options.input, "Play this input script, print the summary and exit")
        ->type_name("FILE");
    addThreadsOption(command, options.threads);
    command.callback([&] { status = play(game, options); });
}

void addRun(CLI::App& app, const Game& game, RunOptions& options, int& status) {
    CLI::App& command =
        *app.add_subcommand("run", "Simulate a level with no window, and print a summary");
    addLevelOptions(command, options.level);
    CLI::Option* input =
        command.add_option("--input", options.input, "An input script")->type_name("FILE");
    command.add_flag("--route", options.route, "Take the input from the level's route")
        ->excludes(input);
    command
        .add_option("--steps", options.steps,
                    "Stop after this many (default: the script's length, else 100)")
        ->transform(within<std::int64_t>(0, 1'000'000'000'000))
        ->type_name("N");
    command.add_option("--fps", options.fps, "Feed the accumulator in frames of this rate")
        ->transform(within(0.001, 1e6))
        ->type_name("HZ");
    CLI::Option* trace =
        command.add_option("--trace", options.trace, "Write a line of JSON for every step")
            ->type_name("FILE");
    command
        .add_flag("--forces", options.forces, "Add the forces on each named object to the trace")
        ->needs(trace);
    command.add_option("--record", options.record, "Save a recording of the run")
        ->type_name("FILE");
    command.add_option("--screenshot", options.screenshot, "Save a picture of the last step")
        ->type_name("PNG");
    command.add_flag("--colliders", options.colliders, "Show the colliders in the screenshot");
    addThreadsOption(command, options.threads);
    command.callback([&] { status = run(game, options); });
}

void addReplay(CLI::App& app, const Game& game, ReplayOptions& options, int& status) {
    CLI::App& command =
        *app.add_subcommand("replay", "Play a recording, and check that it goes as it did");
    command.add_option("file", options.file, "A file made with --record")->required();
    command.add_flag("--headless", options.headless, "With no window; print the summary");
    command.callback([&] { status = replay(game, options); });
}

void addCheck(CLI::App& app, const Game& game, std::vector<std::string>& levels, std::string& part,
              int& status) {
    CLI::App& command = *app.add_subcommand("check", "List every problem in each level");
    command.add_option("LEVEL", levels, levelOrPackHelp)->required();
    addPartOption(command, part);
    command.callback([&] { status = check(game, levels, part); });
}

void addVerify(CLI::App& app, const Game& game, std::vector<std::string>& levels,
               std::optional<std::string>& legs, int& status) {
    CLI::App& command = *app.add_subcommand(
        "verify", "Follow each level's route, which must reach the goal with no death");
    command.add_option("LEVEL", levels, levelOrPackHelp)->required();
    command
        .add_option("--legs", legs,
                    "Side routes, to prove that every lamp leads on and every prize can be had")
        ->type_name("FILE");
    command.callback([&] { status = verify(game, levels, legs); });
}

void addSolve(CLI::App& app, const Game& game, SolveOptions& options, int& status) {
    CLI::App& command = *app.add_subcommand("solve", "Search for a route through a level");
    addLevelOptions(command, options.level);
    command.add_option("--output", options.output, "Write the level with the route that is found")
        ->type_name("FILE");
    command.add_option("--seconds", options.seconds, "Give up after this long (default: 60)")
        ->transform(within(0.01, 1e6))
        ->type_name("N");
    command.add_option("--seed", options.seed, "Another gives another search (default: 1)")
        ->transform(within<std::uint64_t>(0, UINT64_MAX))
        ->type_name("N");
    command.add_flag("--coins", options.coins, "Go on to the coins, and list those never reached");
    command.add_flag("--checkpoints", options.checkpoints,
                     "Solve from each lamp too, as after a death");
    command.add_option("--picture", options.picture, "Draw where it stood and where it died")
        ->type_name("PNG");
    command.add_option("--from", options.from, "Make the route from this recording of a run")
        ->type_name("RECORDING");
    command.callback([&] { status = solveLevel(game, options); });
}

void addRender(CLI::App& app, const Game& game, RenderOptions& options, int& status) {
    CLI::App& command = *app.add_subcommand("render", "Draw a picture of a whole level");
    addLevelOptions(command, options.level);
    command.add_option("png", options.picture, "The file to write")->required();
    command.add_flag("--colliders", options.colliders, "Show the colliders");
    command.add_flag("--route", options.route, "Show the path that the level's route takes");
    command.callback([&] { status = render(game, options); });
}

void addConvert(CLI::App& app, const Game& game, ConvertOptions& options, int& status) {
    CLI::App& command = *app.add_subcommand("convert", "Write a level in the native format");
    addLevelOptions(command, options.level);
    command.add_option("output", options.output, "The JSON file to write")->required();
    command.callback([&] { status = convert(game, options); });
}

void addEdit(CLI::App& app, const Game& game, LevelChoice& level, int& status) {
    CLI::App& command =
        *app.add_subcommand("edit", "Open a level in the editor, or start a new one");
    addLevelOptions(command, level);
    command.callback([&] { status = edit(game, level); });
}

void addPack(CLI::App& app, const Game& game, PackOptions& options, int& status) {
    CLI::App& command = *app.add_subcommand("pack", "Make one file of a folder of levels");
    command.add_option("folder", options.folder, "A folder with a pack.json")->required();
    command.add_option("output", options.output, "The .cogpack file to write")->required();
    command.callback([&] { status = makePack(game, options); });
}

void addInstall(CLI::App& app, const Game& game, std::string& file, int& status) {
    CLI::App& command = *app.add_subcommand("install", "Add a pack to the menu, or update it");
    command.add_option("file", file, "A .cogpack file")->required();
    command.callback([&] { status = install(game, file); });
}

void addLab(CLI::App& app, const Game& game, LabOptions& options, int& status) {
    CLI::App& command =
        *app.add_subcommand("lab", "Compare ways of finding which of many balls collide");
    command.add_option("--balls", options.balls, "How many to start with")
        ->transform(within<std::size_t>(0, lab::BallPit::mostAtTheStart))
        ->type_name("N");
    command
        .add_option("--algorithm", options.algorithm, "The one to start with (default: quadtree)")
        ->transform(CLI::IsMember(
            std::vector<std::string>(lab::algorithmNames.begin(), lab::algorithmNames.end()),
            CLI::ignore_case));
    CLI::Option* headless =
        command.add_flag("--headless", options.headless, "With no window; print the result");
    command.add_option("--steps", options.steps, "How many to run (default: 100)")
        ->transform(within<std::size_t>(0, 10'000'000))
        ->type_name("N")
        ->needs(headless);
    addThreadsOption(command, options.threads);
    command.callback([&] { status = collisionLab(game, options); });
}

void addSchema(CLI::App& app, const Game& game, SchemaOptions& options, int& status) {
    CLI::App& command = *app.add_subcommand("schema", "Print the level format's JSON Schema");
    CLI::Option* tiled = command.add_flag("--tiled", options.forTiled,
                                          "Print the entities as Tiled's object types instead");
    command
        .add_option("--tiled-project", options.tiledFolder,
                    "Write a Tiled project there instead, with the types and a tileset of them")
        ->type_name("FOLDER")
        ->excludes(tiled);
    command.callback([&] { status = schema(game, options); });
}

/// "Balloon Fair" gives "balloon-fair", which serves as the name of a folder and of a command.
std::string shortNameOf(std::string name) {
    for (char& letter : name) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool isKept = byte >= 0x80 || std::isalnum(byte) != 0;
        letter = isKept ? static_cast<char>(std::tolower(byte)) : '-';
    }
    return name.empty() ? "game" : name;
}

int dispatch(const Game& game, int argc, char** argv) {
    CLI::App app(game.name + ", a platformer on Box2D. With no command it opens the title screen.",
                 shortNameOf(game.name));
    app.set_version_flag("--version",
                         fmt::format("cogwick {} (Box2D {})", COGWICK_VERSION, backendVersion()));
    app.require_subcommand(0, 1);

    int status = exitDone;
    PlayOptions playOptions;
    RunOptions runOptions;
    ReplayOptions replayOptions;
    SolveOptions solveOptions;
    RenderOptions renderOptions;
    ConvertOptions convertOptions;
    LevelChoice edited;
    PackOptions packOptions;
    std::string installed;
    LabOptions labOptions;
    SchemaOptions schemaOptions;
    std::vector<std::string> levels;
    std::string part;
    addPlay(app, game, playOptions, status);
    addRun(app, game, runOptions, status);
    addCheck(app, game, levels, part, status);
    std::optional<std::string> legs;
    addVerify(app, game, levels, legs, status);
    addSolve(app, game, solveOptions, status);
    addRender(app, game, renderOptions, status);
    addConvert(app, game, convertOptions, status);
    addEdit(app, game, edited, status);
    addPack(app, game, packOptions, status);
    addInstall(app, game, installed, status);
    addSchema(app, game, schemaOptions, status);
    addLab(app, game, labOptions, status);
    addReplay(app, game, replayOptions, status);
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& helpOrVersion) {
        return app.exit(helpOrVersion);
    } catch (const CLI::ParseError& error) {
        fmt::print(stderr, "{}: {}\nRun with --help for more information.\n", app.get_name(),
                   printable(error.what()));
        return exitBadUsage;
    }
    return app.get_subcommands().empty() ? title(game) : status;
}

} // namespace

int runApp(const GameDef& def, int argc, char** argv, const std::filesystem::path& cogwickData) {
    os::prepareProcess();
    const std::string shortName = shortNameOf(def.name);
    try {
        const DataFolders data(cogwickData, def.dataFolders);
        for (const std::filesystem::path& folder : data.own()) {
            if (std::error_code error; !is_directory(folder, error)) {
                warn("the data folder " + folder.string() + " is missing");
            }
        }
        const auto catalogue = std::make_shared<const Catalogue>(def.catalogue);
        const Game game{def.name,
                        *catalogue,
                        data,
                        campaignFileIn(data, def.campaign),
                        userFolderFor(shortName),
                        catalogue};
        const int status = dispatch(game, argc, argv);
        if (std::fflush(stdout) != 0) {
            throw std::system_error(errno, std::generic_category(), "can't write the result");
        }
        return status;
    } catch (const AlreadyReported&) {
        return exitFailed;
    } catch (const FileError& error) {
        os::reportFailure(error.what());
    } catch (const std::exception& error) {
        os::reportFailure(fmt::format("{}: error: {}", shortName, printable(error.what())));
    }
    return exitFailed;
}

} // namespace cogwick
