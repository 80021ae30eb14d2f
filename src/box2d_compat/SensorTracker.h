#pragma once

#include "Records.h"

#include <map>

namespace b2compat {

/// Finds what each sensor overlaps after every step, as 3.1 does. 2.4's own sensors would miss
/// sleeping, static and kinematic shapes.
class SensorTracker {
public:
    struct Visitor {
        std::uint32_t serial;
        b2ShapeId id;
    };

    SensorTracker();

    /// Both ignore a shape that is no sensor.
    void watch(const Shape& shape);
    void forget(const Shape& shape);

    void update(const ::b2World& engine);
    b2SensorEvents events();
    /// As of the last step.
    std::span<const Visitor> visitorsOf(const Shape& shape) const;

private:
    struct Sensor {
        const Shape* shape;
        std::vector<Visitor> visitors; ///< Sorted by serial.
    };

    void findVisitors(const ::b2World& engine, const Shape& sensor);

    std::map<std::uint32_t, Sensor> _sensors; ///< By serial.
    std::vector<Visitor> _found;
    std::vector<b2SensorBeginTouchEvent> _begins;
    std::vector<b2SensorEndTouchEvent> _ends;
    std::vector<b2SensorEndTouchEvent> _comingEnds;
};

} // namespace b2compat
