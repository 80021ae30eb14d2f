#pragma once

#include "ui/play/LevelRun.h"

// These go behind the curtain to a level. If that can't be read, they say so and stay.
namespace cogwick {

void playLevel(Shell& shell, const ReadResult& read, LevelOrigin origin);
void playStage(Shell& shell, const Stage& stage);
/// The next level, or the ending.
void playWhatFollows(Shell& shell, const Stage& stage);
void skipStage(Shell& shell, const Stage& stage);
void playPlayground(Shell& shell, const Pack& pack);

} // namespace cogwick
