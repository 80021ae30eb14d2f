#pragma once

#include "tools/editor/Dials.h"

namespace cogwick {

/// Something on a selected object that can be dragged.
struct Handle {
    enum class Kind : std::uint8_t {
        Corner,
        Turn,
        Point,
        NewPoint,
        Arrow, ///< The tip of a vector, such as a Door's travel.
        Dial,
        Plug, ///< From which a wire is pulled.
    };

    Kind kind;
    Vec2 place;
    Vec2 corner{};          ///< Which one: -1 or 1 on each axis. For an arrow, its start.
    std::string_view key{}; ///< Of the field that it changes.
    std::size_t at = 0;     ///< The index of its point.
    Dial dial{};
};

std::vector<Handle> handlesOf(const Shapes& shapes, std::size_t index, float pixel);

} // namespace cogwick
