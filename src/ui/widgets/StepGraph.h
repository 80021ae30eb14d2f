#pragma once

#include "cogwick/core/DrawList.h"

#include <map>

namespace cogwick {

/// The lab's step time against its ball count, with a curve for each algorithm.
class StepGraph {
public:
    void add(std::size_t algorithm, std::size_t balls, float milliseconds);
    void draw(DrawList& list, const RectF& area, std::size_t current) const;

private:
    /// A running mean for each hundred balls.
    std::array<std::map<std::size_t, float>, 3> _curves;
};

} // namespace cogwick
