#pragma once

#include "tools/editor/Editor.h"

namespace cogwick {

/// What is in force for a field that has neither a value nor a fixed default: a Door's `travel`, or
/// a Box's `mass`. Nothing if leaving it out means that there is none, as with `limits`.
std::optional<FieldValue> impliedValue(const Editor& editor, std::size_t index,
                                       const FieldSpec& field);

/// The value, the fixed default, or else that.
std::optional<FieldValue> valueInForce(const Editor& editor, std::size_t index,
                                       std::string_view key);

} // namespace cogwick
