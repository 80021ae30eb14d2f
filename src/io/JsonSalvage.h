#pragma once

#include "io/JsonDocument.h"

namespace cogwick {

/// Parses JSON that a person may have edited. An entry with a slip in it, such as `"volume": .5`,
/// is reported and left out. Nothing if the text is cut short, or has too many slips to trust.
std::optional<JsonDocument> salvageJson(std::string_view original, Problems& problems);

} // namespace cogwick
