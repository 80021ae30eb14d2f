#pragma once

#include "cogwick/level/Fields.h"

namespace cogwick {

/// The name, bright if the level gives a value, and then room for a widget. True if the value is to
/// be removed.
bool beginRow(std::string_view key, std::string_view help, bool isGiven, bool isRemovable);

// These show a widget, and return the new value if it was changed.

/// By the field's kind. `now` is null if nothing is in force.
std::optional<FieldValue> editValue(const FieldSpec& field, const FieldValue* now);
std::optional<FieldValue> editPair(const Range& range, Vec2 pair);

} // namespace cogwick
