#include "level/Schema.h"
#include "app/Commands.h"
#include "cogwick/game/Catalogue.h"

#include <fmt/format.h>

namespace cogwick {

int schema(bool forTiled) {
    fmt::print("{}", (forTiled ? tiledObjectTypes : jsonSchema)(Catalogue::builtIn().schemas()));
    return exitDone;
}

} // namespace cogwick
