#pragma once

#include "cogwick/level/Level.h"

namespace cogwick {

int coinsIn(const Level& level);

} // namespace cogwick
