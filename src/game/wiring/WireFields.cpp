#include "game/wiring/WireFields.h"

#include "cogwick/game/CommonFields.h"
#include "core/PlainText.h"

#include <fmt/format.h>

namespace cogwick {

std::string whyNotWired(const LevelObject& /*source*/, const LevelObject& target,
                        const ObjectFinder& /*find*/) {
    if (target.schema().takesWires == nullptr) {
        return fmt::format("must name a Door or something else that acts, but {} is a {}",
                           inQuotes(target.name()), target.type());
    }
    return target.schema().takesWires(target)
               ? ""
               : fmt::format(R"({} is a {} with no motor; give it a "motorSpeed")",
                             inQuotes(target.name()), target.type());
}

fields::Rows fields::wires() {
    return {{.key = "target",
             .kind = FieldKind::Reference,
             .help = "What it works while it is on.",
             .takesList = true,
             .whyNot = whyNotWired},
            flag("reverse", false, "Runs motors, Gears and Conveyors backward."),
            flag("showWires", true, "Draws a dotted line to each target.")};
}

bool fields::always(const LevelObject& /*object*/) {
    return true;
}

} // namespace cogwick
