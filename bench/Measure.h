#pragma once

#include "cogwick/level/Level.h"

#include <benchmark/benchmark.h>

#include <functional>

namespace cogwick::bench {

using Work = std::function<void()>;

double millisecondsOf(const Work& work);
double medianOf(std::vector<double> values);

/// The median milliseconds of each. In every iteration each runs `burst` times, in turn, so that
/// a machine whose speed wanders slows both alike.
std::pair<double, double> timeInTurns(benchmark::State& state, int burst, const Work& first,
                                      const Work& second);

/// Gives a figure, and whether it is within its bound.
std::string atMost(double value, double bound, std::string_view unit);
std::string atLeast(double value, double bound, std::string_view unit);

/// Throws if it has an error.
std::shared_ptr<const Level> levelFrom(std::string text, std::string_view name = "bench.json");
/// One of those in levels/, by its name.
std::shared_ptr<const Level> shippedLevel(std::string_view name);
/// The names of the campaign's levels.
std::vector<std::string> campaignLevels();

} // namespace cogwick::bench
