#pragma once

#include "cogwick/core/Object.h"

#include <fmt/format.h>

namespace cogwick {

/// Such as `pit (Spikes)`, or `Spikes` for one with no name.
inline std::string nameAndType(const Object& object) {
    return object.name().empty() ? std::string(object.type())
                                 : fmt::format("{} ({})", object.name(), object.type());
}

} // namespace cogwick
