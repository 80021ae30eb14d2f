#pragma once

#include "cogwick/game/PlatformerGameScene.h"

namespace cogwick {

/// Every number of one object, step by step.
class Series {
public:
    /// As `names()`. A NaN, or a row that ends early, is a number that the object lacked then.
    using Row = std::vector<float>;

    static constexpr std::size_t mostSteps = 60'000;

    /// Takes them at the scene's step.
    void sample(const PlatformerGameScene& scene, const RenderableObject& object);
    void forget(std::int64_t step) { _rows.erase(step); }
    void forgetAfter(std::int64_t step) { _rows.erase(_rows.upper_bound(step), _rows.end()); }

    /// With their units. Those of the textbook come first, and then all that it describe()s.
    const std::vector<std::string>& names() const { return _names; }
    const std::map<std::int64_t, Row>& rows() const { return _rows; }
    std::string csv(double secondsPerStep) const;

private:
    std::vector<std::string> _names;
    std::map<std::int64_t, Row> _rows;
};

} // namespace cogwick
