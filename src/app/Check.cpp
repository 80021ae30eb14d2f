#include "app/Commands.h"
#include "app/Files.h"
#include "core/PlainText.h"

#include <fmt/format.h>

namespace cogwick {

int check(const std::vector<std::string>& levels) {
    int status = exitDone;
    for (const std::string& level : levels) {
        try {
            loadLevel(level);
            fmt::print("{}: ok\n", printable(level));
        } catch (const AlreadyReported&) {
            status = exitFailed;
        }
    }
    return status;
}

} // namespace cogwick
