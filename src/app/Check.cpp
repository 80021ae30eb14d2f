#include "app/Commands.h"
#include "app/Files.h"
#include "core/PlainText.h"

#include <fmt/format.h>

namespace cogwick {

int check(const std::vector<std::string>& levels) {
    return forEachLevel(levels, [](const std::string& argument) {
        report(readAndReport(argument).guesses);
        fmt::print("{}: ok\n", printable(argument));
    });
}

} // namespace cogwick
