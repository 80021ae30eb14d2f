#pragma once

#include "cogwick/level/Level.h"

#include <nlohmann/json.hpp>

#include <filesystem>

namespace cogwick {

using Json = nlohmann::ordered_json;

/// With no more digits than it takes to read the same value back.
Json toJson(const FieldValue& value);
/// Only what is set, after the type.
Json toJson(const LevelObject& object);
/// In the native format, but for any route.
Json toJson(const Level& level);

/// One object, step or row of tiles to a line, so that a small edit is a small diff.
std::string toTidyText(const Json& level);

/// Rewrites the paths in a native level for a file in another folder.
void moveToFolder(Json& level, const std::filesystem::path& from, const std::filesystem::path& to);

/// The member with that key in any letter case, as the reader would find it. Null if there is none.
Json* memberOf(Json& object, std::string_view key);
const Json* memberOf(const Json& object, std::string_view key);

} // namespace cogwick
