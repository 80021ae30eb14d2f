#pragma once

#include "cogwick/game/PlatformerGameScene.h"
#include "cogwick/io/Diagnostic.h"
#include "io/FileSource.h"
#include "replay/Timeline.h"

#include <filesystem>

namespace cogwick {

/// A run, whole: enough to play it again anywhere. docs/recordings.md describes the file.
struct Recording {
    static constexpr int format = 4;
    static constexpr std::int64_t hashInterval = 20; // steps

    std::string backend{backendVersion()};
    int simulation = simulationVersion;
    std::string level;
    CarriedFiles images; ///< The level's own.
    std::int64_t steps = 0;
    Timeline timeline;
    std::vector<std::uint64_t> hashes; ///< After step 0 and after every interval.
    std::uint64_t finalHash = 0;

    /// Nothing for a step that has none.
    std::optional<std::uint64_t> hashAt(std::int64_t step) const;
    /// Why this program may not repeat it exactly. Empty if it should.
    std::string reasonsToDiffer() const;
};

std::string toText(const Recording& recording);

struct RecordingResult {
    std::optional<Recording> recording; ///< Nothing if any diagnostic is an error.
    std::shared_ptr<const Level> level;
    std::vector<Diagnostic> diagnostics;
};

/// `fileName` labels the diagnostics, and an older format's images are found from its folder.
RecordingResult readRecording(std::string bytes, const std::string& fileName,
                              const Schemas& schemas);
/// Throws FileError if the file can't be read at all.
RecordingResult readRecordingFile(const std::filesystem::path& path, const Schemas& schemas);

} // namespace cogwick
