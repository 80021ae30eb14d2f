#pragma once

#include "cogwick/level/Level.h"

#include <span>
#include <string_view>
#include <vector>

namespace cogwick {

/// Those of `known` that people also call `word`: Box for Crate, angle for rotation.
std::vector<std::string_view> synonymsAmong(std::span<const std::string_view> known,
                                            std::string_view word, const Schemas& schemas);

} // namespace cogwick
