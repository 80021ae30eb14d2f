#include "import/Import.h"

#include "cogwick/io/Diagnostic.h"
#include "core/PlainText.h"
#include "import/MapImporter.h"
#include "import/agp/AgpFormat.h"
#include "import/tiled/ReadMap.h"
#include "import/tiled/TiledFormat.h"
#include "import/tiled/TiledNode.h"

namespace cogwick {

RecognisedFile recogniseFile(const std::string& text, Problems& problems) {
    if (isXml(text)) {
        return {.format = FileFormat::Tiled};
    }
    RecognisedFile file{.json = JsonDocument::parse(text, problems)};
    if (file.json && isTiledMap(file.json->root())) {
        file.format = FileFormat::Tiled;
    } else if (file.json && isAgpLevel(file.json->root())) {
        file.format = FileFormat::Agp;
    }
    return file;
}

void importLevel(RecognisedFile file, const std::string& fileName, const std::string& text,
                 LevelBuilder& builder, ReadResult& result) {
    // An AGP level says what each of its objects is, which leaves nothing to guess.
    if (file.format == FileFormat::Agp) {
        readAgpLevel(file.json.value().root(), builder);
        return;
    }
    try {
        const maps::Map map = tiled::readMap(
            tiled::File(builder.source(), fileName, text, std::move(file.json)), result.files);
        for (std::string& note : maps::importMap(map, builder)) {
            result.guesses.push_back(
                {.severity = Severity::Note, .file = fileName, .cause = std::move(note)});
        }
    } catch (const FileError& error) {
        result.diagnostics.push_back(error.diagnostic());
    }
}

} // namespace cogwick
