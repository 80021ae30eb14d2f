#pragma once

#include "cogwick/level/Level.h"
#include "io/FileSource.h"

// Recordings are passed around, so they must not say who made them or where their files lie.
namespace cogwick {

/// A level's text without its comments, and with no path but those of its images, which it adds to
/// `images`. It simulates as before.
std::string anonymousLevel(const Level& level, const Schemas& schemas, CarriedFiles& images);

} // namespace cogwick
