#include "SensorTracker.h"

#include "World.h"

#include <box2d/b2_distance.h>

#include <algorithm>

namespace b2compat {
namespace {

/// Without the skin that 2.4 gives polygons and edges, which 3.1 doesn't have.
::b2DistanceProxy bareProxy(::b2Fixture& fixture) {
    ::b2DistanceProxy proxy;
    proxy.Set(fixture.GetShape(), 0);
    if (fixture.GetType() != ::b2Shape::e_circle && !isCapsuleMiddle(&fixture)) {
        const auto* polygon = std::get_if<b2Polygon>(&shapeOf(&fixture).geometry);
        proxy.m_radius = polygon != nullptr ? polygon->radius : 0;
    }
    return proxy;
}

bool overlap(::b2Fixture& a, ::b2Fixture& b) {
    const ::b2DistanceInput input{bareProxy(a), bareProxy(b), a.GetBody()->GetTransform(),
                                  b.GetBody()->GetTransform(), true};
    ::b2SimplexCache cache{};
    ::b2DistanceOutput output{};
    ::b2Distance(&output, &cache, &input);
    return output.distance < 10 * b2_epsilon;
}

} // namespace

// Room for all that is usual, so that a steady step allocates nothing.
SensorTracker::SensorTracker() {
    constexpr std::size_t usual = 32;
    _found.reserve(usual);
    _begins.reserve(usual);
    _ends.reserve(usual);
    _comingEnds.reserve(usual);
}

void SensorTracker::watch(const Shape& shape) {
    if (shape.def.isSensor && shape.def.enableSensorEvents) {
        constexpr std::size_t usualVisitors = 12;
        _sensors.emplace(shape.serial, Sensor{&shape, {}})
            .first->second.visitors.reserve(usualVisitors);
    }
}

void SensorTracker::forget(const Shape& shape) {
    if (const auto sensor = _sensors.extract(shape.serial)) {
        for (const Visitor& visitor : sensor.mapped().visitors) {
            _comingEnds.push_back({shape.id, visitor.id});
        }
    }
}

void SensorTracker::update(const ::b2World& engine) {
    _begins.clear();
    _ends.clear();
    _ends.swap(_comingEnds);
    for (auto& [serial, sensor] : _sensors) {
        findVisitors(engine, *sensor.shape);
        for (const Visitor& visitor : sensor.visitors) {
            if (!std::ranges::binary_search(_found, visitor.serial, {}, &Visitor::serial)) {
                _ends.push_back({sensor.shape->id, visitor.id});
            }
        }
        for (const Visitor& visitor : _found) {
            if (!std::ranges::binary_search(sensor.visitors, visitor.serial, {},
                                            &Visitor::serial)) {
                _begins.push_back({sensor.shape->id, visitor.id});
            }
        }
        sensor.visitors = _found;
    }
}

b2SensorEvents SensorTracker::events() {
    return {_begins.data(), _ends.data(), static_cast<int>(_begins.size()),
            static_cast<int>(_ends.size())};
}

std::span<const SensorTracker::Visitor> SensorTracker::visitorsOf(const Shape& shape) const {
    const auto found = _sensors.find(shape.serial);
    return found != _sensors.end() ? found->second.visitors : std::span<const Visitor>();
}

void SensorTracker::findVisitors(const ::b2World& engine, const Shape& sensor) {
    _found.clear();
    if (!sensor.body->body->IsEnabled()) {
        return;
    }
    forEachFixtureNear(engine, boundsOf(sensor), [&](::b2Fixture* fixture) {
        const Shape& shape = shapeOf(fixture);
        if (shape.body != sensor.body && shape.def.enableSensorEvents &&
            filtersMeet(shape.def.filter, sensor.def.filter) &&
            std::ranges::any_of(sensor.fixtures(),
                                [&](::b2Fixture* own) { return overlap(*own, *fixture); })) {
            _found.push_back({shape.serial, shape.id});
        }
    });
    std::ranges::sort(_found, {}, &Visitor::serial);
    const auto same = [](const Visitor& a, const Visitor& b) { return a.serial == b.serial; };
    _found.erase(std::unique(_found.begin(), _found.end(), same), _found.end());
}

} // namespace b2compat
