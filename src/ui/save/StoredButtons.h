#pragma once

#include "io/JsonDocument.h"
#include "ui/input/Bindings.h"

namespace cogwick {

/// Settings format 1 named a key by what it types. Format 2 names it by its place.
enum class KeyNames : std::uint8_t { ByLetter, ByPlace };

/// Reads one device's buttons into `bindings`. A control for which the file has no usable button
/// keeps those that no other control takes.
void readButtons(const JsonValue& object, Device device, KeyNames keyNames, Bindings& bindings,
                 Problems& problems);

} // namespace cogwick
