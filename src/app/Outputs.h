#pragma once

#include "cogwick/level/LevelReader.h"

#include "level/LevelWriter.h"
#include <optional>

namespace cogwick {

/// A file that a command was asked to write.
struct Output {
    std::optional<std::string> path; ///< Nothing if its option wasn't given.
    bool isLevel = false;
};

/// A level's file, every file that it refers to, and the input script if there is one.
std::vector<std::filesystem::path> inputsOf(const std::filesystem::path& levelFile,
                                            const ReadResult& read,
                                            const std::optional<std::string>& script = {});

/// The one rule for outputs, which every command applies to all of its own before it writes any.
/// Throws FileError if one can't be written, or if it would replace
/// - an input, found or not, or another of the outputs;
/// - a Tiled tileset, template or project, or a save, settings or a campaign;
/// - a level, with something that isn't one.
void checkOutputs(const std::vector<std::filesystem::path>& inputs,
                  const std::vector<Output>& outputs);

/// Writes the level that was read from `file` in the native format, with `route` in place of its
/// own if one is given. Anything else that the output held is kept in a backup.
void writeLevel(const std::filesystem::path& file, const ReadResult& read,
                const std::string& output, const std::optional<Json>& route = {});

} // namespace cogwick
