#pragma once

#include "cogwick/core/Object.h"
#include "cogwick/physics/Box2d.h"

#include <map>
#include <memory_resource>
#include <optional>
#include <tuple>

namespace cogwick {

/// Two shapes that touch. If one is a sensor, it is the first.
struct Touch {
    struct Side {
        ObjectId object;
        b2ShapeId shape;
    };

    Side first;
    Side second;
    bool sensor = false;
};

/// The touches whose begin has been delivered and whose end has not. Box2D reports the end of a
/// destroyed shape too late to deliver; with this the scene can end such a touch itself.
class ContactLedger {
public:
    /// False if it was open already.
    bool open(const Touch& touch);
    /// The touch as it was opened, whichever way round the sides are given; nothing if it wasn't.
    std::optional<Touch> close(const Touch::Side& a, const Touch::Side& b);
    /// Closes one of an object's touches, always in the same order; nothing if none is left.
    std::optional<Touch> closeNext(ObjectId object);
    bool isOpen(const Touch::Side& a, const Touch::Side& b) const {
        return _touches.contains(entryKey(a, b));
    }

private:
    using Key = std::tuple<ObjectId, std::uint64_t, std::uint64_t>;

    static Key entryKey(const Touch::Side& own, const Touch::Side& other) {
        return {own.object, keyOf(own.shape), keyOf(other.shape)};
    }

    /// Keeps the nodes of touches that have ended, for the next.
    std::pmr::unsynchronized_pool_resource _pool;
    std::pmr::map<Key, Touch> _touches{&_pool}; ///< Each stands twice, once under each object.
};

} // namespace cogwick
