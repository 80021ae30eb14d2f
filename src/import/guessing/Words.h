#pragma once

#include "import/map/Map.h"

#include <optional>
#include <span>
#include <string_view>

// Reading the plain English with which a map's author labelled things.
namespace cogwick::maps {

/// At the spaces. The text must outlive the result.
std::vector<std::string_view> split(std::string_view words);

/// "isSpike", "Spikes 2" and "SPIKE" all have the word "spike", and "one-way" has "oneway".
bool hasWord(std::string_view text, std::span<const std::string_view> wanted);
/// The same, and "floorspike" has it too, if the word has five letters or more.
bool hasWordOrPart(std::string_view text, std::span<const std::string_view> wanted);
/// "End", "end_point" and "LevelEnd" are all the lone word "end", but "end angle" isn't.
bool isLoneWord(std::string_view text, std::span<const std::string_view> wanted);
/// In lower case and with only its letters and digits, so that "End_X" is "endx".
std::string squeezed(std::string_view text);

/// A property says what a thing is by its name if it is true (spikes = true), or by its value if
/// its name asks for a kind (type = spikes). Empty if it does neither. Other games have more ways
/// to write both.
std::string_view labelIn(const Property& property, bool isForeign);
/// Whether its class, its name or a property has one of the words.
bool mentions(const Labels& labels, std::initializer_list<std::string_view> words);

/// What its properties say on whether it collides. Nothing if they don't say.
std::optional<bool> solidFlag(const Labels& labels, bool isForeign);
/// Whether a layer's name suggests that it is only to be looked at.
bool isDecoration(const Labels& layer, bool isForeign);
/// And more: that it lies behind the game.
bool isBackdrop(const Layer& layer);
/// Whether it is a place where the player dies, and not a thing to be seen.
bool isKillZone(const Labels& labels);

/// As "non-collidable" does.
bool deniesCollision(std::string_view text);

} // namespace cogwick::maps
