#pragma once

#include "cogwick/game/Progress.h"
#include "cogwick/level/Level.h"

// Coins and embers: what the player takes, and keeps through a death.
namespace cogwick {

bool isPrize(const LevelObject& object);
/// By its index in the level.
bool isTaken(std::size_t index, const Progress& progress);
std::set<std::size_t> prizesTaken(const Progress& progress);

int coinsIn(const Level& level);
int embersIn(const Level& level);

/// Embers by their places among the level's own, from 0. Unlike their indices, those stay the same
/// when other objects are added, so they are what a save keeps.
using EmberSet = std::set<int>;
EmberSet embersTaken(const Level& level, const Progress& progress);

} // namespace cogwick
