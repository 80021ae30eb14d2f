#pragma once

#include "tools/editor/Edits.h"

// The edits that have to do with names, and with what refers to them.
namespace cogwick::edits {

using Renamed = std::map<std::string, std::string>;

/// Something that a link can lead to: an entry, or one part of a prefab's instance.
struct Target {
    std::size_t index;
    LevelObject object; ///< A part is in its place in the world, under its name in the prefab.
    bool isPart = false;
};

std::string nameOf(const LevelDocument& document, std::size_t index);
/// With another number at its end, if it is taken.
std::string freeName(const LevelDocument& document, std::string stem);
/// The name that leads to it. Its entry is given one, if it has none.
std::string nameFor(LevelDocument& document, const Target& target);

/// Makes one object's links lead to the new names.
void relink(LevelDocument& document, std::size_t index, const Renamed& renamed);
/// The same for all objects, and for the route. In a prefab, also for whatever holds an instance of
/// it.
void followRenaming(LevelDocument& document, const Renamed& renamed);

/// The field that a click on another object fills: its `target`, or else the first that is empty.
/// Null if it has none.
const FieldSpec* linkFieldOf(const LevelDocument& document, std::size_t index);
/// Empty if it can be.
std::string whyNotLinked(const LevelDocument& document, std::size_t from, const Target& to);
/// A list gains it, or loses it if it had it.
void link(LevelDocument& document, std::size_t from, const Target& to);

} // namespace cogwick::edits
