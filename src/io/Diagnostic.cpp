#include "cogwick/io/Diagnostic.h"

#include "core/PlainText.h"

#include <fmt/format.h>

namespace cogwick {

std::string Diagnostic::format() const {
    return printable(fmt::format("{}{}: {}: {}{}{}", file,
                                 line > 0 ? fmt::format(":{}:{}", line, column) : "",
                                 severity == Severity::Error     ? "error"
                                 : severity == Severity::Warning ? "warning"
                                                                 : "note",
                                 path, path.empty() ? "" : ": ", cause));
}

} // namespace cogwick
