#pragma once

// Throughout the adapter, b2Thing is 3.1's and ::b2Thing is 2.4's.

#include "box2d/compat_functions.h"

#include <box2d/b2_body.h>
#include <box2d/b2_circle_shape.h>
#include <box2d/b2_fixture.h>
#include <box2d/b2_polygon_shape.h>

#include <array>
#include <cmath>
#include <deque>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace b2compat {

/// Aborts with the problem unless the condition holds, as 3.1's debug build does.
void require(bool condition, const char* problem);

inline ::b2Vec2 toOld(b2Vec2 vector) {
    return {vector.x, vector.y};
}
inline b2Vec2 toNew(::b2Vec2 vector) {
    return {vector.x, vector.y};
}

struct Shape;

struct Body {
    b2BodyId id{};
    ::b2Body* body = nullptr;
    void* userData = nullptr;
    std::vector<Shape*> shapes;
    std::vector<b2ChainId> chains;
    std::string name;
};

struct Chain {
    b2ChainId id{};
    Body* body = nullptr;
    std::vector<Shape*> segments;
};

/// In b2ShapeType's order.
using Geometry = std::variant<b2Circle, b2Capsule, b2Segment, b2Polygon, b2ChainSegment>;

/// One 3.1 shape. A capsule takes three fixtures: two circles and the box between them.
struct Shape {
    b2ShapeId id{};
    std::uint32_t serial = 0; ///< Unlike the id's index, never reused.
    Body* body = nullptr;
    b2ShapeDef def;
    Geometry geometry;
    b2ChainId chain{}; ///< Null, unless it is a chain's segment.
    std::array<::b2Fixture*, 3> fixtureStore{};
    std::size_t fixtureCount = 0;

    std::span<::b2Fixture* const> fixtures() const { return {fixtureStore.data(), fixtureCount}; }
};

/// A fixture's user data is its Shape's address, with this bit set if its contacts need pre-solve.
/// Most don't, and finding that out from the Shape would miss the cache in every substep.
inline constexpr std::uintptr_t specialBit = 1;

inline Shape& shapeOf(::b2Fixture* fixture) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): 2.4 stores user data as an integer.
    return *reinterpret_cast<Shape*>(fixture->GetUserData().pointer & ~specialBit);
}

template <class Filter>
bool bitsMeet(const b2Filter& a, const Filter& b) {
    return (a.categoryBits & b.maskBits) != 0 && (a.maskBits & b.categoryBits) != 0;
}
inline bool filtersMeet(const b2Filter& a, const b2Filter& b) {
    return a.groupIndex != 0 && a.groupIndex == b.groupIndex ? a.groupIndex > 0 : bitsMeet(a, b);
}

/// Gives a body the mass of its 3.1 shapes, which overlapping fixtures would overstate.
void updateMass(const Body& body);
/// Takes the inertia about the body's origin, as 2.4 does.
void setMass(::b2Body& body, ::b2MassData mass);

Shape& addShape(Body& body, const b2ShapeDef& def, const Geometry& geometry);
/// Leaves it in its body's list, and the body's mass as it was.
void removeShape(Shape& shape);
/// Gives it new fixtures, so that its contacts end and are looked for again.
void reshape(Shape& shape, const Geometry& geometry);
/// After any change to what `specialBit` stands for.
void tagFixtures(Shape& shape);

::b2CircleShape oldCircle(b2Vec2 center, float radius);
::b2PolygonShape oldPolygon(const b2Polygon& polygon);

/// The box between a capsule's circles, narrowed by `inset` on each side.
::b2PolygonShape middleOf(const b2Capsule& capsule, float inset);
inline bool isCapsuleMiddle(::b2Fixture* fixture) {
    return fixture == shapeOf(fixture).fixtureStore.back();
}

::b2AABB boundsOf(const Shape& shape);

/// Records at stable addresses. A slot's generation rises when it is freed, so old ids go stale.
template <class Record>
class Pool {
public:
    using Id = decltype(Record::id);

    Record& add(std::uint16_t world0) {
        if (_free.empty()) {
            Record& record = _records.emplace_back();
            record.id = {static_cast<std::int32_t>(_records.size()), world0, 0};
            return record;
        }
        Record& record = *_free.back();
        _free.pop_back();
        return record;
    }
    void remove(Record& record) {
        Id id = record.id;
        ++id.generation;
        record = Record{.id = id};
        _free.push_back(&record);
    }
    Record* find(Id id) {
        if (id.index1 < 1 || static_cast<std::size_t>(id.index1) > _records.size()) {
            return nullptr;
        }
        Record& record = _records[static_cast<std::size_t>(id.index1) - 1];
        return record.id.generation == id.generation ? &record : nullptr;
    }
    int count() const { return static_cast<int>(_records.size() - _free.size()); }

private:
    std::deque<Record> _records;
    std::vector<Record*> _free;
};

} // namespace b2compat
