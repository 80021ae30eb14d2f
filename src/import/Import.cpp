#include "import/Import.h"

#include "cogwick/io/Diagnostic.h"
#include "core/PlainText.h"
#include "import/MapImporter.h"
#include "import/agp/AgpFormat.h"
#include "import/ldtk/ReadProject.h"
#include "import/reading/Node.h"
#include "import/tiled/ReadMap.h"
#include "import/tiled/TiledFormat.h"

namespace cogwick {
namespace {

/// The file's tree is freed on return, before the level takes its own memory.
maps::Map readAnyMap(RecognisedFile recognised, maps::ReadLog& log, const std::string& fileName,
                     const std::string& text, std::string_view part) {
    const maps::File file(log, fileName, text, std::move(recognised.json));
    return recognised.format == FileFormat::Ldtk ? ldtk::readProject(file, part)
                                                 : tiled::readMap(file);
}

} // namespace

RecognisedFile recogniseFile(const std::string& text, Problems& problems) {
    if (isXml(text)) {
        return {.format = FileFormat::Tiled};
    }
    RecognisedFile file{.json = JsonDocument::parse(text, problems)};
    if (file.json && ldtk::isLdtk(file.json->root())) {
        file.format = FileFormat::Ldtk;
    } else if (file.json && isTiledMap(file.json->root())) {
        file.format = FileFormat::Tiled;
    } else if (file.json && isAgpLevel(file.json->root())) {
        file.format = FileFormat::Agp;
    }
    return file;
}

void importLevel(RecognisedFile file, const std::string& fileName, const std::string& text,
                 std::string_view part, LevelBuilder& builder, ReadResult& result) {
    // An AGP level says what each of its objects is, which leaves nothing to guess.
    if (file.format == FileFormat::Agp) {
        readAgpLevel(file.json.value().root(), builder);
        return;
    }
    const bool isLdtk = file.format == FileFormat::Ldtk;
    maps::ReadLog log(builder.source(), result);
    try {
        const maps::Map map = readAnyMap(std::move(file), log, fileName, text, part);
        for (const std::string& note :
             log.hasErrors() ? std::vector<std::string>() : maps::importMap(map, builder)) {
            result.guesses.push_back({.severity = Severity::Note,
                                      .file = fileName,
                                      .cause = isLdtk ? ldtk::inLdtksTerms(note) : note});
        }
    } catch (const FileError& error) {
        result.diagnostics.push_back(error.diagnostic());
    }
}

} // namespace cogwick
