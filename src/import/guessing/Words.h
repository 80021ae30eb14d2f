#pragma once

#include "import/map/Map.h"

#include <array>
#include <optional>
#include <span>
#include <string_view>

// Reading the plain English with which a map's author labelled things.
namespace cogwick::maps {

/// The places where an author may say what something is.
enum class LabelKind : std::uint8_t { Class, Name, Property };

/// A class is chosen to say what a thing is, whereas a name or a property may only hint at it.
inline constexpr std::array surestLabelsFirst{LabelKind::Class, LabelKind::Name,
                                              LabelKind::Property};

/// "isSpike", "Spikes 2" and "SPIKE" all have the word "spike", and "one-way" has "oneway".
bool hasWord(std::string_view text, std::span<const std::string_view> wanted);
/// The label of that kind that has one of the words. Empty if none has.
std::string_view labelWithWord(const Labels& labels, LabelKind kind,
                               std::span<const std::string_view> words);
/// Whether a label of any kind has one of the words.
bool mentions(const Labels& labels, std::initializer_list<std::string_view> words);

/// What its properties say on whether it collides. Nothing if they don't say.
std::optional<bool> solidFlag(const Labels& labels);
/// Whether a layer's name suggests that it is only to be looked at.
bool isDecoration(const Labels& layer);

} // namespace cogwick::maps
