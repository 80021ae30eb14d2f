#pragma once

#include "cogwick/core/Geometry.h"

#include <optional>

namespace cogwick {

/// Where the player was during a run. Places, unlike input, look the same on any back end.
struct Ghost {
    static constexpr double interval = 0.05;       // s
    static constexpr std::size_t longest = 12'000; // places: ten minutes

    std::vector<Vec2> places; ///< From the start, one per interval.

    bool operator==(const Ghost&) const = default;

    /// Call it after every step.
    void note(double seconds, Vec2 place) {
        while (places.size() < longest &&
               static_cast<double>(places.size()) * interval <= seconds + 1e-6) {
            places.push_back({std::round(place.x * 100) / 100, std::round(place.y * 100) / 100});
        }
    }

    /// Nothing once the run is over.
    std::optional<Vec2> at(double seconds) const {
        constexpr float longestGlide = 4; // m: more is a teleport or a respawn
        const auto index = static_cast<std::size_t>(seconds / interval);
        if (index + 1 >= places.size()) {
            return std::nullopt;
        }
        const Vec2 from = places[index];
        const Vec2 to = places[index + 1];
        const auto fraction = static_cast<float>(seconds / interval - static_cast<double>(index));
        return length(to - from) > longestGlide ? from : lerp(from, to, fraction);
    }
};

} // namespace cogwick
