#pragma once

#include <clipper.hpp>

#include <functional>

/// Clipper's time grows with the square of the number of edges that it is given. So a large job is
/// cut into small patches along level and upright lines, and the results are sewn together.
namespace cogwick::patchwork {

using ClipperLib::Paths;

/// The most points that Clipper is given at once, unless cutting them up doesn't help.
inline constexpr std::size_t mostPointsInAPatch = 256;

/// Two areas, each of them wherever its rings wind round a point other than zero times.
struct Operands {
    Paths subject;
    Paths clip{};
};
using Operation = std::function<Paths(const Operands&)>;

std::size_t pointCount(const Paths& paths);

/// The same area as `operation(operands)`, to within two units. `reach` is the farthest that any
/// part of the operands can affect the result.
Paths inPatches(const Operation& operation, const Operands& operands, double reach);

} // namespace cogwick::patchwork
