#pragma once

#include "cogwick/level/Level.h"

#include <filesystem>
#include <string>

// Recordings are passed around, so they must not say who made them or where their files lie.

namespace cogwick {

/// A level's text without its comments, and with no path that is absolute or names the user. It
/// simulates as before. `folder` is where its images are found from.
std::string anonymousLevel(const std::string& source, const std::filesystem::path& folder,
                           const Schemas& schemas);

/// The way to `folder` from `base`, or failing that from "~", the user's home. Empty if neither can
/// be told without giving something away.
std::string anonymousFolder(const std::filesystem::path& folder, const std::filesystem::path& base);

/// The folder that such a way leads to.
std::filesystem::path locateFolder(const std::string& way, const std::filesystem::path& base);

} // namespace cogwick
