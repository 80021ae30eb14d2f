#include "level/Schema.h"
#include "app/Commands.h"
#include "app/Outputs.h"
#include "import/tiled/EntityTileset.h"
#include "import/tiled/ObjectTypes.h"
#include "io/TextFile.h"
#include "view/Portrait.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace cogwick {
namespace {

std::vector<GroupedType> groupedTypesOf(const Catalogue& catalogue) {
    std::vector<GroupedType> types;
    for (const EntityType* type : catalogue.types()) {
        types.push_back({&type->schema, type->editor.group});
    }
    return types;
}

/// The contents of a Tiled project's files, by their paths in its folder.
std::map<std::string, std::string> tiledFilesOf(const Game& game) {
    std::vector<GroupedType> types = groupedTypesOf(game.catalogue);
    std::map<std::string, std::string> files{{tiledFiles::objectTypes, tiledObjectTypes(types)},
                                             {tiledFiles::project, tiledProject(types)},
                                             {tiledFiles::session, tiledSession()}};
    // Like things lie side by side, and the many mere pictures come last.
    std::ranges::stable_sort(types, {}, [](const GroupedType& type) {
        return std::pair(type.schema->role == EntityRole::Picture, type.group);
    });
    std::vector<EntityTile> tiles;
    for (const GroupedType& type : types) {
        for (EntityTile& tile : tilesForType(*type.schema)) {
            if (const std::optional<Portrait> portrait =
                    portraitOf(tile.object, game.catalogue, game.data, tilePixelsPerMetre)) {
                files[tile.image] = portrait->png;
                tile.imageSize = portrait->imageSize;
                tile.entitySize = portrait->entitySize;
                tiles.push_back(std::move(tile));
            }
        }
    }
    files[tiledFiles::tileset] = tiledEntityTileset(tiles);
    return files;
}

void writeTiledProject(const Game& game, const std::filesystem::path& folder) {
    const std::map<std::string, std::string> files = tiledFilesOf(game);
    std::vector<Output> outputs;
    for (const auto& [name, bytes] : files) {
        std::error_code ignored; // checkOutputs() reports a file that can't be written.
        std::filesystem::create_directories((folder / name).parent_path(), ignored);
        outputs.push_back({(folder / name).string()});
    }
    checkOutputs({}, outputs);
    for (const auto& [name, bytes] : files) {
        writeFileSafely(folder / name, bytes);
    }
}

} // namespace

int schema(const Game& game, const SchemaOptions& options) {
    if (options.tiledFolder) {
        writeTiledProject(game, *options.tiledFolder);
    } else if (options.forTiled) {
        fmt::print("{}", tiledObjectTypes(groupedTypesOf(game.catalogue)));
    } else {
        fmt::print("{}", jsonSchema(game.catalogue.schemas()));
    }
    return exitDone;
}

} // namespace cogwick
