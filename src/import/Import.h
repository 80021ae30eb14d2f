#pragma once

#include "cogwick/level/LevelReader.h"
#include "io/JsonDocument.h"
#include "level/LevelBuilder.h"

#include <optional>
#include <string>

// Where readLevel() hands over a file that another program made.
namespace cogwick {

enum class FileFormat : std::uint8_t { Native, Agp, Tiled, Ldtk };

struct RecognisedFile {
    FileFormat format = FileFormat::Native; ///< Also of a text that is in no format at all.
    std::optional<JsonDocument> json{};     ///< Nothing for XML, or after a syntax error.

    /// A map leans on tilesets and templates, so its own text isn't enough to make the level again.
    bool needsOtherFiles() const {
        return format == FileFormat::Tiled || format == FileFormat::Ldtk;
    }
};

/// Tells the format by the content. That takes parsing any JSON, whose errors it reports.
RecognisedFile recogniseFile(const std::string& text, Problems& problems);

/// Reads a file that isn't native into the builder. It fills in the result's `guesses` and `files`,
/// and the `diagnostics` of its structure. `part` names one of the levels of an LDtk project.
void importLevel(RecognisedFile file, const std::string& fileName, const std::string& text,
                 std::string_view part, LevelBuilder& builder, ReadResult& result);

} // namespace cogwick
