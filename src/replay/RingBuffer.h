#pragma once

#include <cstddef>
#include <vector>

namespace cogwick {

/// A queue of bounded length that allocates once. Elements are known by a count that never wraps.
/// The system gives it no real memory until it is used.
template <class T>
class RingBuffer {
public:
    explicit RingBuffer(std::size_t capacity) : _capacity(capacity) { _slots.reserve(capacity); }

    std::size_t begin() const { return _begin; }
    std::size_t end() const { return _end; }
    std::size_t size() const { return _end - _begin; }
    std::size_t room() const { return _capacity - size(); }
    const T& operator[](std::size_t index) const { return _slots[index % _capacity]; }

    /// There must be room.
    void push(const T& value) {
        const std::size_t slot = _end++ % _capacity;
        if (slot == _slots.size()) {
            _slots.push_back(value);
        } else {
            _slots[slot] = value;
        }
    }
    /// Drops the oldest if there is no room.
    void pushOver(const T& value) {
        _begin += room() == 0 ? 1U : 0U;
        push(value);
    }
    void dropBefore(std::size_t index) { _begin = index; }
    void dropFrom(std::size_t index) { _end = index; }
    void clear() { _begin = _end = 0; }

private:
    std::vector<T> _slots;
    std::size_t _capacity;
    std::size_t _begin = 0;
    std::size_t _end = 0;
};

} // namespace cogwick
