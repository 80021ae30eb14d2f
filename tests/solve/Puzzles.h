#pragma once

#include "support/Playground.h"

// The objects of small levels for the solver.

namespace cogwick::puzzles {

inline const std::string hall =
    playerAtOrigin + R"({"type": "Terrain", "points": [[-10, 0], [40, 0]]},)";

/// A wall at x = 22 that can't be scaled, over a doorway 3 m high, and a goal behind it.
inline const std::string doorway = R"({"type": "Block", "position": [22, 13], "size": [1, 20]},
    {"type": "Block", "position": [22, 23.5], "size": [20, 1]}, {"type": "Goal", "position": [26, 1]},)";
inline const std::string gate =
    doorway + R"({"type": "Door", "name": "gate", "position": [22, 1.5]},)";

inline const std::string plate = hall + gate + R"({"type": "Box", "position": [3, 0.5]},
    {"type": "Switch", "position": [9, 0.15], "target": "gate"},)";

inline const std::string pit = playerAtOrigin + R"({"type": "Terrain", "points": [[-5, 0], [8, 0]]},
    {"type": "Terrain", "points": [[13, 0], [40, 0]]}, {"type": "Goal", "position": [25, 1]},)";

inline std::string levelText(const std::string& objects, std::string_view more = "") {
    return fmt::format(R"({{"objects": [{}] {}}})", objects, more);
}

} // namespace cogwick::puzzles
