#pragma once

#include "cogwick/level/Level.h"
#include "platform/Audio.h"

namespace cogwick {

/// Its own file, or the tune that it names, or else its theme's.
void playMusicOf(const Level& level, Audio& audio);

} // namespace cogwick
