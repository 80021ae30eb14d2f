#pragma once

#include "ui/input/Bindings.h"

namespace cogwick {

/// What to press on that device, for one of controlNames or toolKeyNames.
std::string promptFor(std::string_view name, const Bindings& bindings, Device device,
                      PadStyle style = PadStyle::Xbox);

/// For pictures that are made with no settings at hand.
std::string defaultKeyLabel(std::string_view name);

} // namespace cogwick
