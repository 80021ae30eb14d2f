#pragma once

#include "app/Commands.h"
#include "cogwick/level/LevelReader.h"
#include "cogwick/replay/InputScript.h"
#include "replay/Recording.h"
#include "share/Pack.h"
#include "ui/Game.h"

#include <functional>
#include <memory>

namespace cogwick {

/// Thrown once the reasons for failing have been printed.
struct AlreadyReported {};

/// The path, or if there is no such file, the shipped level of that name.
std::filesystem::path findLevel(const Game& game, const std::string& argument);

// These print every problem on stderr, and throw AlreadyReported if any is an error.
void report(const std::vector<Diagnostic>& diagnostics);
ReadResult readAndReport(const Game& game, const LevelChoice& level);
std::optional<InputScript> loadScript(const std::optional<std::string>& path);
Pack loadPack(const std::string& path);
RecordingResult loadRecording(const Game& game, const std::string& path);

/// A level that a command was given, by itself or in a pack.
struct GivenLevel {
    std::string label; ///< For the results.
    std::filesystem::path file;
    ReadResult read;
    bool isPlayground = false;
};

/// For each level, and each level of a pack, that can be read. It goes on after one that fails, and
/// returns the exit status.
int forEachLevel(const Game& game, const std::vector<std::string>& arguments,
                 const std::string& part, const std::function<void(const GivenLevel&)>& work);

} // namespace cogwick
