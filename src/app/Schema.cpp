#include "level/Schema.h"
#include "app/Commands.h"
#include "import/tiled/ObjectTypes.h"

#include <fmt/format.h>

namespace cogwick {

int schema(const Game& game, bool forTiled) {
    fmt::print("{}", (forTiled ? tiledObjectTypes : jsonSchema)(game.catalogue.schemas()));
    return exitDone;
}

} // namespace cogwick
