#pragma once

#include "import/tiled/TiledMap.h"

// Reading the plain English with which a map's author labelled things.
namespace cogwick::tiled {

/// "isSpike", "Spikes 2" and "SPIKE" all have the word "spike", and "one-way" has "oneway".
bool hasWord(std::string_view text, std::span<const std::string_view> wanted);
/// The text that has one of the words, at one remove: 0 is the class, 1 the name, 2 a property.
std::string_view evidence(const Labels& labels, int remove,
                          std::span<const std::string_view> words);
/// Whether there is evidence at any remove.
bool mentions(const Labels& labels, std::initializer_list<std::string_view> words);

/// What its properties say on whether it collides, if anything.
std::optional<bool> solidFlag(const Labels& labels);
bool isDecoration(const Labels& layer);

} // namespace cogwick::tiled
