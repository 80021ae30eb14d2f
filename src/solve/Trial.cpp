#include "solve/Trial.h"

namespace cogwick::solve {

double secondsOf(const Report& report) {
    double seconds = 1;
    for (const Arrival& arrival : report) {
        seconds += double{arrival.move.seconds};
    }
    return seconds;
}

Vec2 Familiarity::placeOf(std::size_t index) const {
    const int column = static_cast<int>(index) % columns - columns / 2;
    const int row = static_cast<int>(index) / columns - rows / 2;
    return Vec2{std::floor(center.x / side) + static_cast<float>(column) + 0.5F,
                std::floor(center.y / side) + static_cast<float>(row) + 0.5F} *
           side;
}

bool Familiarity::has(Vec2 place) const {
    const Vec2 offset = (place - placeOf(0)) / side;
    const long column = std::lround(offset.x);
    const long row = std::lround(offset.y);
    return column >= 0 && column < columns && row >= 0 && row < rows &&
           squares[static_cast<std::size_t>(row * columns + column)];
}

} // namespace cogwick::solve
