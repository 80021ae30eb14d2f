#pragma once

#include "import/reading/Node.h"

#include <string>
#include <vector>

namespace cogwick::ldtk {

/// One of LDtk's levels. Here a level is all that can be walked to, so this is a room of one.
class Room {
public:
    Room(const maps::Node& entry, std::string ofWorld, std::size_t world, bool isPlaced);

    std::string name;
    std::string worldName;
    RectF area; ///< In its world's pixels.

    /// In the project's file.
    const maps::Node& entry() const { return _entry; }
    /// The same, or else its own file, which is read now. Throws FileError.
    maps::Node contents();
    /// Whether they lie side by side, with a stretch of edge in common.
    bool joins(const Room& other) const;

private:
    maps::Node _entry;
    std::size_t _world;
    bool _isPlaced; ///< In a linear world, levels have an order and no place.
    double _depth;
    std::shared_ptr<const maps::File> _file;
};

/// The room of that name, or with no name the first that has a start; and then all that it joins,
/// however indirectly. `remarks` gets a line on what was chosen. Throws FileError.
std::vector<Room> chooseRooms(const maps::Node& project, std::string_view name,
                              std::vector<std::string>& remarks);

} // namespace cogwick::ldtk
