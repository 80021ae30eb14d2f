#pragma once

#include "ui/Game.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace cogwick {

// Each command returns the exit status. It may throw instead, and runApp() then reports why.

inline constexpr int exitDone = 0;
inline constexpr int exitFailed = 1;
inline constexpr int exitBadUsage = 2;

/// A level as the command line names it.
struct LevelChoice {
    std::string file;   ///< Or the name of a shipped level.
    std::string part{}; ///< Which, of a file that holds several. Empty for its usual one.
};

int title(const Game& game);

struct PlayOptions {
    LevelChoice level;
    std::optional<std::string> input;
    bool colliders = false;
    bool paused = false;
    bool inspector = false;
    bool catchUp = false;
    std::optional<std::string> record;
    std::optional<int> threads;
};
int play(const Game& game, const PlayOptions& options);

struct RunOptions {
    LevelChoice level;
    std::optional<std::string> input;
    bool route = false;
    std::optional<std::int64_t> steps;
    std::optional<double> fps;
    std::optional<std::string> trace;
    bool forces = false;
    std::optional<std::string> record;
    std::optional<std::string> screenshot;
    bool colliders = false;
    std::optional<int> threads;
};
int run(const Game& game, const RunOptions& options);

struct ReplayOptions {
    std::string file;
    bool headless = false;
};
int replay(const Game& game, const ReplayOptions& options);

struct RenderOptions {
    LevelChoice level;
    std::string picture;
    bool colliders = false;
    bool route = false;
};
int render(const Game& game, const RenderOptions& options);

struct ConvertOptions {
    LevelChoice level;
    std::string output;
};
int convert(const Game& game, const ConvertOptions& options);

struct SolveOptions {
    LevelChoice level;
    std::optional<std::string> output;
    std::optional<std::string> picture;
    std::optional<std::string> from;
    double seconds = 60;
    std::uint64_t seed = 1;
    bool coins = false;
    bool checkpoints = false;
};
int solveLevel(const Game& game, const SolveOptions& options);

struct LabOptions {
    std::optional<std::size_t> balls;
    std::string algorithm = "quadtree";
    std::size_t steps = 100;
    bool headless = false;
    std::optional<int> threads;
};
int collisionLab(const Game& game, const LabOptions& options);

struct PackOptions {
    std::string folder;
    std::string output;
};
int makePack(const Game& game, const PackOptions& options);

int install(const Game& game, const std::string& file);
int edit(const Game& game, const LevelChoice& level);

struct SchemaOptions {
    bool forTiled = false;
    std::optional<std::string> tiledFolder;
};
int schema(const Game& game, const SchemaOptions& options);

int check(const Game& game, const std::vector<std::string>& levels, const std::string& part);
int verify(const Game& game, const std::vector<std::string>& levels,
           const std::optional<std::string>& legs);

} // namespace cogwick
